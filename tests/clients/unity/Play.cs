// A program on the models of the generated Unity client, which sends them with HttpClient in place of the engine's
// UnityWebRequest. Its arguments are a server's URL, an API key and a folder of samples.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Http;
using Newtonsoft.Json;
using Sabot.Model;

var http = new HttpClient { BaseAddress = new Uri(args[0]) };
http.DefaultRequestHeaders.Authorization = new("Bearer", args[1]);
var json = new JsonSerializerSettings { ConstructorHandling = ConstructorHandling.AllowNonPublicDefaultConstructor };

T Post<T>(string path, object request)
{
    var response = http.PostAsync("/v1" + path, new StringContent(JsonConvert.SerializeObject(request, json))).Result;
    var body = response.Content.ReadAsStringAsync().Result;
    return response.IsSuccessStatusCode ? JsonConvert.DeserializeObject<T>(body, json) : throw new Exception(body);
}

var house = new RulesInput(commission: "0.04");
var bets = new List<BetInput> { new("banker", "100") };
var settled = Post<Settlement>("/baccarat/settle", new SettleRequest(new() { "KH", "6C" }, new() { "4D", "3S" }, bets, house));
Console.WriteLine($"returned: {settled.Totals.Returned}");

var opened = Post<ShoeState>("/shoes", new OpenShoeRequest(decks: 8));
var cut = Post<CutShoe>("/shoes/cut", new CutRequest(opened.Shoe, "mine"));
var dealt = Post<Dealt>("/baccarat/deal", new DealRequest(cut.Shoe, bets, house, count: 200));
var seeds = Post<Revelation>("/shoes/reveal", new RevealRequest(dealt.Shoe));
var seen = dealt.Coups.Select(coup => new SeenCoupInput(coup.Player.Cards, coup.Banker.Cards)).ToList();
var claim = new VerifyCoupsRequest(seeds.ServerSeed, "mine", decks: 8, commitment: opened.Commitment, coups: seen);
Console.WriteLine($"burnt: {dealt.Burn != null}, verified: {Post<CoupsVerification>("/baccarat/verify", claim).Matches}");

var casino = new PontoonRulesInput(PontoonPresetName.Casino);
var stacked = Post<ShoeState>("/shoes", new OpenShoeRequest(cards: new() { "KS", "9H", "2D", "9C", "8S" }));
var table = Post<PontoonTableState>("/pontoon/tables", new PontoonTableRequest(stacked.Shoe, new() { new("Ann", "100") }, casino));
while (table.Public.Round == 1)
{
    var advice = Post<PontoonTableAdvice>("/pontoon/tables/advice", new PontoonTableAdviceRequest(table.Table));
    if (advice.Action.Type == PontoonActionType.Bet) advice.Action.Amount = "10";
    table = Post<PontoonTableState>("/pontoon/tables/act", new PontoonActRequest(table.Table, advice.Seat, advice.Action));
}
Console.WriteLine($"pontoon chips: {table.Public.Seats[0].Chips}");

var paper = Post<Paper>("/training/drills", new DrillsRequest(Kind.Pontoon, count: 1, seed: "exam", rules: casino));
var answer = new AnswerInput(Kind.Pontoon, paper.Items[0].Question, "twist");
Console.WriteLine($"right answer: {Post<Marks>("/training/mark", new MarkRequest(new() { answer })).Results[0].Expected}");

var opening = new PontoonOpening(seats: new() { new("Ann", "100") }, rules: casino);
table = Post<PontoonTableState>("/pontoon/tables", new PontoonTableRequest(seats: opening.Seats, rules: casino));
opening.Public = table.Public;
var move = new PontoonMove(seat: 0, action: table.Private[0].Actions[0]);
table = Post<PontoonTableState>("/pontoon/tables/act", new PontoonActRequest(table.Table, 0, move.Action));
move.Public = table.Public;
seeds = Post<Revelation>("/shoes/reveal", new RevealRequest(table.Table));
var log = new PontoonTableVerifyRequest(seeds.ServerSeed, opening: opening, moves: new() { move });
var replayed = Post<PontoonTableVerification>("/pontoon/tables/verify", log);
Console.WriteLine($"table verified: {replayed.Matches}, views: {replayed.ViewsChecked}");

// Each sample is read as the model that it is named for, and written back.
foreach (var sample in Directory.GetFiles(args[2]))
{
    var model = Type.GetType("Sabot.Model." + Path.GetFileName(sample).Split('.')[0], throwOnError: true);
    File.WriteAllText(sample, JsonConvert.SerializeObject(JsonConvert.DeserializeObject(File.ReadAllText(sample), model, json), json));
}
