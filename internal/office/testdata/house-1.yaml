version: 1
name: Office house rules, first set
extends: advanced
clauses:
  - id: B1-01
    title: Regulars must play
    text: A hitter with 400 real plate appearances must get 60% of them, rounded up, or he can't be kept.
    office:
      define:
        least_time: "hits && real_plate_appearances >= 400 ? (60 * real_plate_appearances + 99) / 100 : 0"
        shortfall: sum(y in player.seasons, y.least_time - y.season_plate_appearances, y.year == year - 1)
      limits:
        - {at: keep, who: shortfall > 0, reason: "{player} fell {shortfall} short of his plate appearances"}

  - id: B1-02
    title: A catcher's knees
    text: A catcher may not start behind the plate on more than six days running, nor twice in a day.
    office:
      quotas:
        week_behind_the_plate: {count: "lineup_starts > 0 && playing == 'c'", per: days, span: 7, max: 6, title: starts at catcher}
        day_behind_the_plate: {count: "lineup_starts > 0 && playing == 'c'", per: days, span: 1, max: 1, title: starts at catcher}

  - id: B1-03
    title: Four from a club
    text: A squad has at most four players of one real club. A card of several clubs counts for none.
    office:
      limits:
        - at: squad
          each: active
          who: real_clubs == 1
          count: active(real_clubs == 1 && real_club == mover.real_club)
          max: 4
          reason: "{team} would have more than four from {player}'s club"

  - id: B1-04
    title: Waivers
    text: A released player is on waivers for three days, and goes to the claimant with the lowest winning percentage.
    office:
      set: {waivers.days: 3, waivers.priority: team.pct}

  - id: B1-05
    title: Flukes
    text: A hitter with under 150 real at-bats and an OPS of .900 may not start, and enters only from the seventh inning.
    define:
      fluke: hits && real_at_bats < 150 && real_ops >= 900
    limits:
      - {at: start, if: fluke, then: forbid, reason: "{player} is a fluke, and may not start"}
      - {at: [pinch_hit, pinch_run, take_field], if: "fluke && inning < 7", then: forbid, reason: "{player} is a fluke, and waits for the seventh"}
    examples:
      - given: {inning: 6, bench: {sub: {real_at_bats: 120, real_home_runs: 38}}}
        expect: {refused: pinch_hit sub}
        also:
          - {given: {inning: 7}, expect: {allowed: pinch_hit sub}}

  - id: B1-06
    title: Like meets like
    text: Teams that finished in the same place in the two divisions play three more games, in the park of the worse.
    office:
      schedule:
        extra: "!same_division && team.last_year_division_place == other.last_year_division_place && team.last_year_place > other.last_year_place ? 3 : 0"

  - id: B1-07
    title: Points
    text: Standings go by a point for each game won and each series won, and then by run difference.
    office:
      rankings:
        standings: {by: [{most: "team.wins + count(s in team.series, s.won && s.regular)", name: points}, run_difference]}

  - id: B1-08
    title: Pick your poison
    text: Four teams qualify, and the top seed chooses the third or the fourth as its opponent.
    office:
      counters:
        chosen: {of: team}
        has_chosen: {of: team}
      actions:
        opponent:
          of: rival
          during: playoffs
          per_year: 1
          if: team.seed == 1 && other.seed >= 3
          reason: The top seed chooses the third or the fourth
          then: [{count: other.chosen}, {count: has_chosen}]
      playoffs:
        qualify: [{top: 4}]
        rounds:
          - {name: Semifinals, order: "team.chosen > 0 ? 5 : team.seed", waits_for: "team.seed == 1 && !team.computer && team.has_chosen == 0"}
          - {name: Final}

  - id: B1-09
    title: Not two firsts running
    text: A team may not trade away its own first-round pick in two drafts running.
    office:
      limits:
        - at: trade_pick
          who: pick.round == 1 && pick.first_team == other
          if: any(k in league.all_picks, k.round == 1 && k.first_team == other && k.team != other && abs(k.year - pick.year) == 1)
          reason: "{other} would be without their first pick two years running"

  - id: B1-10
    title: Durable hitters
    text: A hitter with 600 real plate appearances misses only the rest of the game, and one with 450 three more at most.
    set:
      injury.most_games.durable: "!hits || position == 'p' ? 999 : real_plate_appearances >= 600 ? 0 : real_plate_appearances >= 450 ? 3 : 999"
