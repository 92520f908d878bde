import java.io.File;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** A program on the generated Java client. Its arguments are a server's URL, an API key, a folder of samples and a log. */
public class Play {
    public static void main(String[] args) throws Exception {
        var client = new ApiClient().setRequestInterceptor(request -> request.header("Authorization", "Bearer " + args[1]));
        client.updateBaseUri(args[0]);
        var baccarat = new BaccaratApi(client);
        var shoes = new ShoesApi(client);
        var pontoon = new PontoonApi(client);
        var training = new TrainingApi(client);

        var house = new RulesInput().commission("0.04");
        var bets = List.of(new BetInput().on("banker").stake("100"));
        var coup = new SettleRequest().player(List.of("KH", "6C")).banker(List.of("4D", "3S"));
        System.out.println("returned: " + baccarat.settleCoup(coup.bets(bets).rules(house)).getTotals().getReturned());

        var opened = shoes.openShoe(new OpenShoeRequest().decks(8));
        var cut = shoes.cutShoe(new CutRequest().shoe(opened.getShoe()).clientSeed("mine"));
        var dealt = baccarat.dealCoups(new DealRequest().shoe(cut.getShoe()).bets(bets).rules(house).count(200));
        var seeds = shoes.revealShoe(new RevealRequest().shoe(dealt.getShoe()));
        var claim = new VerifyCoupsRequest().serverSeed(seeds.getServerSeed()).clientSeed("mine").decks(8);
        for (var seen : dealt.getCoups()) {
            claim.addCoupsItem(new SeenCoupInput().player(seen.getPlayer().getCards()).banker(seen.getBanker().getCards()));
        }
        var verified = baccarat.verifyDealtCoups(claim.commitment(opened.getCommitment())).getMatches();
        System.out.println("burnt: " + (dealt.getBurn() != null) + ", verified: " + verified);

        var casino = new PontoonRulesInput().base(PontoonPresetName.CASINO);
        var stacked = shoes.openShoe(new OpenShoeRequest().cards(List.of("KS", "9H", "2D", "9C", "8S")));
        var opening = new PontoonTableRequest().addSeatsItem(new SeatInput().name("Ann").chips("100"));
        var table = pontoon.openPontoonTable(opening.rules(casino).shoe(stacked.getShoe()));
        while (table.getPublic().getRound() == 1) {
            var advice = pontoon.adviseAtPontoonTable(new PontoonTableAdviceRequest().table(table.getTable()));
            var action = advice.getAction();
            if (action.getType() == PontoonActionType.BET) action.setAmount("10");
            table = pontoon.actAtPontoonTable(new PontoonActRequest().table(table.getTable()).seat(advice.getSeat()).action(action));
        }
        System.out.println("pontoon chips: " + table.getPublic().getSeats().get(0).getChips());

        var paper = training.setDrills(new DrillsRequest().kind(Kind.PONTOON).count(1).seed("exam").rules(casino));
        var answer = new AnswerInput().kind(Kind.PONTOON).question(paper.getItems().get(0).getQuestion()).answer("twist");
        var marks = training.markAnswers(new MarkRequest().addAnswersItem(answer));
        System.out.println("right answer: " + marks.getResults().get(0).getExpected());

        table = pontoon.openPontoonTable(opening.shoe(null));
        var start = new PontoonOpening().seats(opening.getSeats()).rules(casino)._public(table.getPublic());
        var move = new PontoonMove().seat(0).action(table.getPrivate().get(0).getActions().get(0));
        table = pontoon.actAtPontoonTable(new PontoonActRequest().table(table.getTable()).seat(0).action(move.getAction()));
        var seed = shoes.revealShoe(new RevealRequest().shoe(table.getTable())).getServerSeed();
        var log = new PontoonTableVerifyRequest().serverSeed(seed).opening(start).addMovesItem(move._public(table.getPublic()));
        var replayed = pontoon.verifyPontoonTable(log);
        System.out.println("table verified: " + replayed.getMatches() + ", views: " + replayed.getViewsChecked());

        // The native library would send a file's name in place of its bytes, so an interceptor sets the body.
        var file = new File(args[3]);
        var bytes = BodyPublishers.ofFile(file.toPath());
        client.setRequestInterceptor(client.getRequestInterceptor().andThen(request -> request.POST(bytes)));
        var audit = new BaccaratApi(client).auditFile(file, null, 8, null, null, null);
        System.out.println("overpaid: " + audit.getSummary().getOverpaid());
        System.out.println("picture: " + Files.readString(baccarat.drawRoadsByQuery("BPT").toPath()).substring(0, 4));
        System.out.println("commission: " + baccarat.getBaccaratRules("no_commission").getCommission());

        // Each sample is read as the model that it is named for, and written back.
        var json = client.getObjectMapper();
        for (var sample : new File(args[2]).listFiles()) {
            var model = Class.forName("org.openapitools.client.model." + sample.getName().split("\\.")[0]);
            json.writeValue(sample, json.readValue(sample, model));
        }
    }
}
