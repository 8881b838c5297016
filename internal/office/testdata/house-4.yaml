version: 1
name: Office house rules, fourth set
extends: advanced
clauses:
  - id: B4-01
    title: Twice against anyone
    text: A pitcher may start against any one opponent twice in the regular season.
    office:
      quotas:
        starts_against: {count: games_started, per: opponent, during: season, max: 2, title: starts}

  - id: B4-02
    title: Fatigue
    text: An outing adds its outs to a pitcher's fatigue, and a day without one takes off 4. He may not pitch while it is above 6.
    office:
      set: # strain is twice the fatigue, and 1 more on a day that he has pitched
        strain.added.outing: "pitched ? 2 * outs_recorded + 1 - strain % 2 : 0"
        strain.left: "strain % 2 == 1 ? strain - 1 : strain - 8"
      limits:
        - {at: pitch, if: strain / 2 > 6, reason: "{player} has a fatigue of {strain / 2}"}

  - id: B4-03
    title: A cap on power
    text: Nobody is added to a squad whose hitters would have over 200 real home runs, and 10 more for each five games under .500.
    office:
      define:
        power: "active(hits ? real_home_runs : 0)"
        power_cap: 200 + 10 * (max(team.losses - team.wins, 0) / 5)
      limits:
        - {at: squad, if: arriving(true) > 0, count: power, max: power_cap, reason: "{team} would have {power} home runs, and may have {power_cap}"}

  - id: B4-04
    title: No quick return
    text: A team may not sign a player for 30 days after releasing him.
    office:
      limits:
        - {at: sign, if: days_since_release < 30, reason: "{team} released {player} less than 30 days ago"}

  - id: B4-05
    title: A star's price
    text: A team that trades a player with 30 real home runs must get another, or a first-round pick.
    office:
      define:
        slugger: real_home_runs >= 30
      limits:
        - {at: trade, if: "leaving(slugger) > 0 && arriving(slugger) == 0 && trade.best_round_in != 1", reason: "{team} must get a star or a first-round pick"}

  - id: B4-06
    title: Wait for the slowest
    text: A team may not start a game of a series until every team has finished the series two before it.
    office:
      counters:
        series_done: {of: team} # from its first, with none skipped
        slowest: {of: team} # the least of those in the league
      define:
        done_now: "team.games_left == 0 ? 999 : team.series_number - 1"
      hooks:
        - at: [series_ends, entry] # an entry may void a game
          during: season
          then:
            - {each: teams, who: series_done != done_now, count: series_done, to: done_now}
            - {each: teams, most: -series_done, then: {each: teams, who: slowest != other.series_done, count: slowest, to: other.series_done}}
      limits:
        - {at: game_start, during: season, if: "!tiebreak && team.series_number > slowest + 2", reason: "{team} must wait for the slowest team"}

  - id: B4-07
    title: Points for extra innings
    text: A win is worth 3 points, or 2 in extra innings, where a loss is worth 1. Ties go to runs scored on the road.
    office:
      counters:
        extra_points: {of: team}
        road_runs: {of: team}
      hooks:
        - at: after_game
          during: season
          when: "!tiebreak"
          then:
            - {when: "game_innings > 9 && team.game_runs != other.game_runs", count: extra_points, add: "team.won ? -1 : 1"}
            - {when: "!team.at_home && team.game_runs > 0", count: road_runs, add: team.game_runs}
      rankings:
        standings: {by: [{most: 3 * team.wins + team.extra_points, name: points}, {most: team.road_runs, name: road runs}]}

  - id: B4-08
    title: Playing for the first pick
    text: The teams that miss the playoffs play a knockout of single games, whose winner drafts first. The rest follow, worst first.
    office:
      playoffs:
        qualify: [{top: 4}]
        consolation: {best_of: 1}
      drafts:
        annual: {order: [{teams: team.won_consolation}, {teams: "!team.in_playoffs", ranking: standings}]}

  - id: B4-09
    title: Trading partners
    text: Two teams may trade with each other twice a season, and division rivals not at all once either has played half its games.
    office:
      limits:
        - {at: trade, if: trades_together >= 2, reason: "{team} and {other} have traded twice"}
        - {at: trade, if: "same_division && team.games_played > 0 && 2 * team.games_played >= team.games_scheduled", reason: It is too late to trade within a division}

  - id: B4-10
    title: Dues
    text: After March 1 a team may not trade or sign anyone until the commissioner has recorded its dues.
    office:
      counters:
        dues_paid: {of: team}
      actions:
        record_dues: {by: commissioner, then: {count: dues_paid, to: 1}}
      limits:
        - {at: [trade, sign], after: March 1, if: dues_paid == 0, reason: "{team} have not paid their dues"}
