"""The catalogues of sentences, and the rendering of the rules' messages from them."""
