import java.util.Base64;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DefaultApi;
import org.openapitools.client.model.Check;
import org.openapitools.client.model.Erasure;
import org.openapitools.client.model.Fact;
import org.openapitools.client.model.Goal;
import org.openapitools.client.model.ListDecisions200Response;
import org.openapitools.client.model.LoggedDecision;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.ProblemFakes;
import org.openapitools.client.model.Range;
import org.openapitools.client.model.Table;
import org.openapitools.client.model.TypedCoins;
import org.openapitools.client.model.Vessel;
import org.openapitools.client.model.Weighing;

/** Calls every route through the generated Java client. Run it with assertions on. */
class Calls {
    static DefaultApi api;

    public static void main(String[] args) throws Exception {
        ApiClient client = new ApiClient().setBasePath(args[0]);
        client.setBearerToken(System.getenv("TOKEN"));
        api = new DefaultApi(client);

        Problem coins = new Problem().coins(List.of("A", "B", "C"))
                .addWeighingsItem(new Weighing().left(List.of("A")).right(List.of("B")).result(Weighing.ResultEnum.EVEN));
        LoggedDecision made = api.decide("coins", coins, "java", null, null, null, "lot 7");
        assert made.getAnswer().getCoin().equals("C");
        assert made.getProof().get(0).getFact().getAdditionalProperty("names").equals(List.of("A", "B", "C"));
        assert api.decide("coins", coins, "java", null, null, null, "lot 7").getId().equals(made.getId());
        assert api.getDecision(made.getId()).equals(made);
        assert api.explainDecision(made.getId(), "json", "A", null, null, null, null).getSteps().getActualInstance() instanceof List;
        assert api.explainDecision(made.getId(), "digest", null, null, null, null, null).getGroups().get(0).getRule() == null;
        assert api.preview("coins", made.getProblem(), null, null, null, null, null, null).getAnswer().equals(made.getAnswer());
        assert api.preview("coins", coins, "digest", null, null, null, null, null).getCheck().getStatus() == Check.StatusEnum.CERTIFIED;
        assert !api.preview("coins", coins, null, null, "A", null, null, null).getLead().isEmpty();
        assert decide("coins", new Problem().coins(List.of("A")).advise(true)).getAnswer().getNext() == null;

        Problem jugs = new Problem().goal(new Goal().split(2L))
                .vessels(List.of(new Vessel().capacity(4L).amount(4L), new Vessel().capacity(1L), new Vessel().capacity(3L)));
        assert decide("pouring", jugs).getAnswer().getLength() == 3;
        assert api.layers("pouring", jugs, null, null, null).getLayers().get(0).getStates().get(0).getFrom() == null;
        long vast = 1_000_000_000_000_000_000L;
        assert decide("pouring", jugs.goal(new Goal().measure(vast))).getProblem().getGoal().getMeasure() == vast;

        Fact pool = new Fact().type("Pool").putAdditionalProperty("name", "P")
                .putAdditionalProperty("samples", List.of("s")).putAdditionalProperty("positive", true);
        assert decide("pools", new Problem().addFactsItem(pool)).getAnswer().getFacts().get(0).getAdditionalProperty("sample").equals("s");
        Fact party = new Fact().type("Party").putAdditionalProperty("guards", 3)
                .putAdditionalProperty("prisoners", 3).putAdditionalProperty("seats", 2);
        assert decide("river", new Problem().addFactsItem(party)).getAnswer().getMoves().get(0).getState() != null;

        assert api.readWeighings("coins: A-C\nA B even").getWeighings().get(0).getResult() == Weighing.ResultEnum.BALANCED;
        assert api.readCoins(new TypedCoins()._list("1 to 3").addPansItem("12")).getPans().get(0).equals(List.of("1", "2"));
        assert api.getSchema("pools").get("title").equals("pools");
        String parties = Base64.getEncoder().encodeToString("guards,prisoners,seats\n3,3,2".getBytes());
        assert api.decideTable("river", new Table().each("Party").table(parties), null, null, null).getRows().get(0).getAnswer().getLength() == 11;
        Problem none = new Problem().coins(List.of("A")).fakes(new ProblemFakes(new Range().min(0L).max(1L))).genuine(List.of("A"));
        assert decide("fakes", none).getAnswer().getCoins().isEmpty();
        assert decide("fakes", new Problem().coins(List.of("A", "B")).fakes(new ProblemFakes(2L))).getProblem().getFakes().getLong() == 2;
        assert api.diffDecisions(made.getId(), decide("coins", new Problem()).getId(), null, null, null).getCause().getIn().getValue().equals("problem");
        assert api.replayDecision(made.getId(), null, null, null).getToday().getAnswer().equals(made.getAnswer());
        assert api.report(null, null, null, null, null, null, null, "lot 7", null, null).getStatus().get("identified") == 1;
        assert list(made.getId(), null, null).getDecisions().get(0).getHeadline().startsWith("C is");
        assert list(null, 1L, null).getNext() != null;
        assert list(null, null, "lot 7").getDecisions().get(0).getCaller().equals("clients");
        assert api.verifyDecision(made.getId(), null, null, null).getStatus() == Check.StatusEnum.CERTIFIED;
        assert api.listRuleSets().getRuleSets().stream().anyMatch(set -> set.getHash().equals(made.getRules().getHash()));
        assert api.publicKeys().getKeys().get(0).get("crv").equals("Ed25519");
        assert api.listPacks().getPacks().get(0).getReplaced().get(0).getBy().getFile().equals("coins/reworded.drl");
        assert !api.getRules(made.getRules().getHash()).getFiles().isEmpty();
        assert api.health().getStatus().getValue().equals("ready");
        assert api.metrics().contains("ponder_decisions_total");

        try {
            decide("coins", new Problem().coins(List.of("A", "A")));
            throw new AssertionError("a bad problem was decided");
        } catch (ApiException refusal) {
            assert org.openapitools.client.model.Error.fromJson(refusal.getResponseBody()).getPointer().equals("/coins/1");
        }

        assert api.erase(new Erasure().subject("lot 7").why("Request 88")).getErased() == 1;
        assert list(null, null, "lot 7").getDecisions().isEmpty();

        // A later release may add fields.
        assert LoggedDecision.fromJson(made.toJson().replaceFirst("\\{", "{\"later\":1,")).getId().equals(made.getId());
        System.out.println("The Java client works.");
    }

    static LoggedDecision decide(String pack, Problem problem) throws ApiException {
        return api.decide(pack, problem, null, null, null, null, null);
    }

    static ListDecisions200Response list(String id, Long limit, String subject) throws ApiException {
        return api.listDecisions(null, null, null, null, id, limit, null, null, null, null, subject, null, null, null);
    }
}
