"""Requests for odds, rankings and prices, with each chance ready to chart."""

from __future__ import annotations

import re
import time
from fractions import Fraction

from brickdsl.diagnostics import RulesError, refusal
from brickrules._analysis.balance import plan_balance
from brickrules._analysis.matchups import Matchup, MatchupRunner, find_contest
from brickrules._analysis.odds import Odds
from brickrules._analysis.odds import odds as find_odds
from brickrules._authoring.change_impact import ChangeImpact
from brickrules._authoring.declarations_to_yaml import recipe_text
from brickrules._authoring.recipe_search import contestant
from brickrules._authoring.ruleset_changes import changes_between
from brickrules._render.text.best_play_text import best_play_sections, exactness
from brickrules._render.text.percentages import decimal, percent
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._ruleset.requests import read_one
from brickrules._runtime.value_text import words
from brickrules._service.tracing import roles_of
from brickrules._service.workspace import Json, ServiceCall, SolvedMatchups

_SECONDS_IN_A_SLICE = 0.15
_ROUGH_GAMES_EACH = 50
# Up to the next comma that is not in quotes or brackets. Brackets are often nested once.
_LISTED_RECIPE = re.compile(r'(?:"[^"]*"|\((?:[^()]|\([^()]*\))*\)|\[[^][]*\]|[^,])+')
_MOST_NEWCOMERS = 40


def chance_json(chance: Fraction) -> Json:
    """A fraction too long to read is left out."""
    fraction = str(chance) if chance.denominator < 10**9 else ""
    return {"value": float(chance), "percent": percent(chance), "fraction": fraction}


def odds(call: ServiceCall) -> Json:
    """The chances of the contest, action or stat `name`, for its `roles`."""
    params = call.params
    found = find_odds(
        call.workspace.ruleset,
        params["name"],
        roles=roles_of(params),
        of=[params["of"]] if params.get("of", "").strip() else (),
        progress=call.progress,
    )
    return _odds_json(found)


def best_play(call: ServiceCall) -> Json:
    """The chances of the contest `name` if each side plays to win, and what it then chooses."""
    name, roles = call.params["name"], roles_of(call.params)
    found = find_odds(call.workspace.ruleset, name, roles=roles, best=True, progress=call.progress)
    sections = best_play_sections(found.best) if found.best else []
    return _odds_json(found) | {
        "summary": exactness([found]),
        "sections": [
            {"title": title, "points": [point._asdict() for point in points]}
            for title, points in sections
        ],
    }


def _odds_json(found: Odds) -> Json:
    names = found._winners
    outcomes = found.outcomes | {"never ends": found.never_ending}
    return {
        "exact": found.exact,
        "margin": found.margin,
        "reason": found.to_json()["reason"],
        "outcomes": [
            {"label": f"{names[name]} wins" if name in names else name, **chance_json(chance)}
            for name, chance in outcomes.items()
            if chance or name in names
        ],
        "charts": [
            {
                "label": label,
                "mean": None if chart.mean is None else decimal(chart.mean),
                "bars": [
                    {"label": words(value), **chance_json(chance)}
                    for value, chance in chart.chances.items()
                ]
                + [{"label": "more", **chance_json(chart.beyond)}] * bool(chart.beyond),
            }
            for label, chart in found.distributions.items()
        ],
        "unused": [rule.title for rule in found._unused],
    }


def duel(call: ServiceCall) -> Json:
    """The game's contest between `first` and `second`, as the mean of each going first."""
    ruleset, pair = call.workspace.ruleset, (call.params["first"], call.params["second"])
    contest = find_contest(declarations_of(ruleset))
    runner = MatchupRunner(ruleset, contest.id)
    there, back = runner.matchup(*pair), runner.matchup(*pair[::-1])
    return {
        "contest": contest.title,
        "exact": there.exact and back.exact,
        "wins": chance_json((there.wins + back.losses) / 2),
        "draws": chance_json((there.draws + back.draws) / 2),
        "losses": chance_json((there.losses + back.wins) / 2),
    }


def ranking(call: ServiceCall) -> Json:
    """Ranks the roster and any `newcomers`, and `withOwn` the fork's, a slice of work at a time.

    Until `done` reaches `total` there is no ranking, and the caller asks again. So other requests
    get their turn, and stopping loses nothing. Matchups that an edit cannot affect are kept.
    """
    ruleset, solved = call.workspace.ruleset, call.workspace.solved
    _forget_affected(solved, ruleset)
    newcomers = [*call.params.get("newcomers", ())]
    newcomers += _own_contestants(ruleset) if call.params.get("withOwn") else []
    contest, pairs, rank = plan_balance(ruleset, newcomers=newcomers)
    keys = [(contest.id, *pair) for pair in pairs]
    runner, until = MatchupRunner(ruleset, contest.id), time.monotonic() + _SECONDS_IN_A_SLICE
    for key in keys:
        if key not in solved.matchups:
            solved.matchups[key] = runner.matchup(*key[1:])
            if time.monotonic() > until:
                break
    played: list[Matchup] = [solved.matchups[key] for key in keys if key in solved.matchups]
    progress = {"done": len(played), "total": len(keys)}
    if len(played) < len(keys):
        return progress
    balance = rank(played)
    return progress | {
        "contest": contest.title,
        "exact": balance.exact,
        "leftOut": balance._left_out,
        "ranking": [
            {
                "rank": standing.rank,
                "label": standing.name,
                "outlier": standing.outlier,
                "isNew": standing.recipe in balance.newcomers,
                **chance_json(standing.score),
            }
            for standing in balance.ranking
        ],
        "matrix": [[None if s is None else float(s) for s in row] for row in balance.matrix],
    }


def prices(call: ServiceCall) -> Json:
    """The prices of the recipes in `recipe`, or of the roster, if `against` costs `worth`.

    Commas part the recipes, and each of the three may be blank. `isRough` plays fewer games.
    """
    from brickrules._analysis.pricing.cost import cost
    from brickrules._render.text.price_text import price_method, price_rows

    recipe, against, worth = (call.params[key].strip() for key in ("recipe", "against", "worth"))
    try:
        amount = float(worth.replace(",", ".")) if worth else None
    except ValueError:
        message = f"{worth} is not a price"
        raise refusal(message, mend="write a number, such as 10", code="bad-option") from None
    decls = declarations_of(call.workspace.ruleset)
    recipes = [one.strip() for one in _LISTED_RECIPE.findall(recipe) if one.strip()]
    rough_games = _ROUGH_GAMES_EACH * (len(recipes or decls.game.roster) + 1)
    found = cost(
        call.workspace.ruleset,
        *recipes,
        against=against or None,
        worth=amount,
        games=rough_games if call.params.get("isRough") else None,
        workers=1,
        progress=call.progress,
    )
    rows = [
        row._replace(name=decls.entries[row.name].title) if row.name in decls.entries else row
        for row in price_rows(found)
    ]
    return {"method": price_method(found), "rows": [row._asdict() for row in rows]}


def _own_contestants(ruleset: Ruleset) -> list[str]:
    """A recipe for each entry that a fork adds, and that can take part by itself."""
    decls = declarations_of(ruleset)
    kinds = find_contest(decls).roles[0].type.kinds
    own = [e for e in decls.entries.values() if e.layer == decls.layers[-1] and e.layer.depth]
    recipes = (contestant(ruleset, e) for e in own[:_MOST_NEWCOMERS] if e.kind in kinds)
    return [recipe_text(recipe) for recipe in recipes if recipe]


def _forget_affected(solved: SolvedMatchups, ruleset: Ruleset) -> None:
    old, solved.ruleset = solved.ruleset, ruleset
    if old is None or old is ruleset:
        return
    before, after = old._program.checked, ruleset._program.checked
    impact = ChangeImpact(before, after, changes_between(before, after))

    def is_affected(recipe: str) -> bool:
        try:
            return impact.is_everywhere or impact.has(read_one(recipe, after.decls))
        except RulesError:
            return True

    affected = set(filter(is_affected, {recipe for key in solved.matchups for recipe in key[1:]}))
    solved.matchups = {k: v for k, v in solved.matchups.items() if affected.isdisjoint(k[1:])}
