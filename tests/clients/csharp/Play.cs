// A program on the generated C# client. Its arguments are a server's URL, an API key, a folder of samples and a log.
using System.Text.Json;
using Microsoft.Extensions.DependencyInjection;
using Sabot.Api;
using Sabot.Client;
using Sabot.Extensions;
using Sabot.Model;

var services = new ServiceCollection().AddLogging();
services.AddApi(options =>
{
    options.AddTokens(new BearerToken(args[1]));
    options.AddApiHttpClients(client => client.BaseAddress = new Uri(args[0]));
});
var provider = services.BuildServiceProvider();
var baccarat = provider.GetRequiredService<IBaccaratApi>();
var shoes = provider.GetRequiredService<IShoesApi>();
var pontoon = provider.GetRequiredService<IPontoonApi>();
var training = provider.GetRequiredService<ITrainingApi>();

var house = new RulesInput { Commission = "0.04" };
List<BetInput> bets = [new("banker", "100")];
var settled = Ok(await baccarat.SettleCoupAsync(new(["KH", "6C"], ["4D", "3S"], bets) { Rules = house }));
Console.WriteLine($"returned: {settled.Totals.Returned}");

var opened = Ok(await shoes.OpenShoeAsync(new OpenShoeRequest { Decks = 8 }));
var cut = Ok(await shoes.CutShoeAsync(new(opened.Shoe, "mine")));
var dealt = Ok(await baccarat.DealCoupsAsync(new DealRequest { Shoe = cut.Shoe, Bets = bets, Rules = house, Count = 200 }));
var seeds = Ok(await shoes.RevealShoeAsync(new(dealt.Shoe)));
var seen = dealt.Coups.Select(coup => new SeenCoupInput(coup.Player.Cards, coup.Banker.Cards)).ToList();
var claim = new VerifyCoupsRequest(seeds.ServerSeed, seen) { ClientSeed = "mine", Decks = 8, Commitment = opened.Commitment };
Console.WriteLine($"burnt: {dealt.Burn != null}, verified: {Ok(await baccarat.VerifyDealtCoupsAsync(claim)).Matches}");

var casino = new PontoonRulesInput { Base = PontoonPresetName.Casino };
var stacked = Ok(await shoes.OpenShoeAsync(new OpenShoeRequest { Cards = ["KS", "9H", "2D", "9C", "8S"] }));
var table = Ok(await pontoon.OpenPontoonTableAsync(new([new("Ann", "100")]) { Rules = casino, Shoe = stacked.Shoe }));
while (table.Public.Round == 1)
{
    var advice = Ok(await pontoon.AdviseAtPontoonTableAsync(new(table.Table)));
    if (advice.Action.Type == PontoonActionType.Bet) advice.Action.Amount = "10";
    table = Ok(await pontoon.ActAtPontoonTableAsync(new(table.Table, advice.Seat, advice.Action)));
}
Console.WriteLine($"pontoon chips: {table.Public.Seats[0].Chips}");

var paper = Ok(await training.SetDrillsAsync(new(Kind.Pontoon) { Count = 1, Seed = "exam", Rules = casino }));
var answer = new AnswerInput(Kind.Pontoon, paper.Items[0].Question) { Answer = "twist" };
Console.WriteLine($"right answer: {Ok(await training.MarkAnswersAsync(new([answer]))).Results[0].Expected}");

var opening = new PontoonOpening([new("Ann", "100")]) { Rules = casino };
table = Ok(await pontoon.OpenPontoonTableAsync(new(opening.Seats) { Rules = casino }));
opening.Public = table.Public;
var move = new PontoonMove { Seat = 0, Action = table.Private[0].Actions[0] };
table = Ok(await pontoon.ActAtPontoonTableAsync(new(table.Table, 0, move.Action)));
move.Public = table.Public;
seeds = Ok(await shoes.RevealShoeAsync(new(table.Table)));
var replayed = Ok(await pontoon.VerifyPontoonTableAsync(new(seeds.ServerSeed, opening, [move])));
Console.WriteLine($"table verified: {replayed.Matches}, views: {replayed.ViewsChecked}");

Console.WriteLine($"overpaid: {Ok(await baccarat.AuditFileAsync(new(File.OpenRead(args[3])), decks: 8)).Summary.Overpaid}");
Console.WriteLine($"picture: {new StreamReader(Ok(await baccarat.DrawRoadsByQueryAsync("BPT"))).ReadToEnd()[..4]}");
Console.WriteLine($"commission: {Ok(await baccarat.GetBaccaratRulesAsync("no_commission")).Commission}");

// Each sample is read as the model that it is named for, and written back.
var json = provider.GetRequiredService<JsonSerializerOptionsProvider>().Options;
foreach (var sample in Directory.GetFiles(args[2]))
{
    var model = Type.GetType("Sabot.Model." + Path.GetFileName(sample).Split('.')[0], throwOnError: true)!;
    File.WriteAllText(sample, JsonSerializer.Serialize(JsonSerializer.Deserialize(File.ReadAllText(sample), model, json), json));
}

static T Ok<T>(IOk<T?> response) => response.Ok() ?? throw new Exception(((IApiResponse)response).RawContent);
