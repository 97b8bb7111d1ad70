"""Calls every route through the generated Python client."""

import base64
import os
import sys

import openapi_client as client
from openapi_client import Erasure, Fact, Goal, Problem, ProblemFakes, Range, Table, TypedCoins, Vessel, Weighing

settings = client.Configuration(host=sys.argv[1], access_token=os.environ["TOKEN"])
api = client.DefaultApi(client.ApiClient(settings))

coins = Problem(coins=["A", "B", "C"], weighings=[Weighing(left=["A"], right=["B"], result="even")])
made = api.decide("coins", coins, idempotency_key="python", ponder_subject="lot 8")
assert made.answer.coin == "C"
assert made.proof[0].fact.additional_properties["names"] == ["A", "B", "C"]
assert api.decide("coins", coins, idempotency_key="python", ponder_subject="lot 8").id == made.id
assert api.get_decision(made.id) == made
assert api.explain_decision(made.id, format="json", why="A").steps.actual_instance[-1].fact.type == "Genuine"
assert api.explain_decision(made.id, format="digest").groups[0].rule is None
assert api.preview("coins", made.problem).answer == made.answer
assert api.preview("coins", coins, format="digest").check.status == "certified"
assert api.preview("coins", coins, why_not="A").lead
assert api.preview("coins", Problem(coins=["A"], advise=True)).answer.next is None

jugs = Problem(vessels=[Vessel(capacity=4, amount=4), Vessel(capacity=1), Vessel(capacity=3)], goal=Goal(split=2))
assert api.decide("pouring", jugs).answer.length == 3
assert api.layers("pouring", jugs).layers[0].states[0].var_from is None
jugs.goal = Goal(measure=10**18)
assert api.decide("pouring", jugs).problem.goal.measure == 10**18

pool = Fact(type="Pool", additional_properties={"name": "P", "samples": ["s"], "positive": True})
assert api.decide("pools", Problem(facts=[pool])).answer.facts[0].to_dict() == {"type": "Positive", "sample": "s"}
party = Fact(type="Party", additional_properties={"guards": 3, "prisoners": 3, "seats": 2})
assert api.decide("river", Problem(facts=[party])).answer.moves[0].state

assert api.read_weighings("coins: A-C\nA B even").weighings[0].result == "balanced"
assert api.read_coins(TypedCoins(list="1 to 3", pans=["12"])).pans == [["1", "2"]]
assert api.get_schema("pools")["title"] == "pools"
parties = base64.b64encode(b"guards,prisoners,seats\n3,3,2").decode()
assert api.decide_table("river", Table(each="Party", table=parties)).rows[0].answer.length == 11
assert api.decide("fakes", Problem(coins=["A"], fakes=ProblemFakes(Range(min=0, max=1)), genuine=["A"])).answer.coins == []
assert api.decide("fakes", Problem(coins=["A", "B"], fakes=ProblemFakes(2))).problem.fakes.actual_instance == 2
assert api.diff_decisions(made.id, api.decide("coins", Problem()).id).cause.var_in == "problem"
assert api.replay_decision(made.id).today.answer == made.answer
assert api.report(subject="lot 8").status == {"identified": 1}
assert api.list_decisions(id=made.id).decisions[0].headline.startswith("C is")
assert api.list_decisions(limit=1).next
assert api.list_decisions(subject="lot 8").decisions[0].caller == "clients"
assert api.verify_decision(made.id).status == "certified"
assert made.rules.hash in [each.hash for each in api.list_rule_sets().rule_sets]
assert api.public_keys().keys[0]["crv"] == "Ed25519"
assert api.list_packs().packs[0].replaced[0].by.file == "coins/reworded.drl"
assert api.get_rules(made.rules.hash).files
assert api.health().status == "ready"
assert "ponder_decisions_total" in api.metrics()

try:
    api.decide("coins", Problem(coins=["A", "A"]))
    sys.exit("a bad problem was decided")
except client.ApiException as refusal:
    assert (refusal.status, refusal.data.pointer) == (400, "/coins/1")

assert api.erase(Erasure(subject="lot 8", why="Request 89")).erased == 1
assert api.list_decisions(subject="lot 8").decisions == []

# A later release may add fields.
assert client.LoggedDecision.from_dict({**made.to_dict(), "later": 1}).id == made.id
print("The Python client works.")
