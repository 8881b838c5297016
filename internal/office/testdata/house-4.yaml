version: 1
name: Office house rules, fourth set
extends: advanced
clauses:
  - id: B4-01
    title: Twice against anyone
    text: A pitcher may start against any one opponent twice in the regular season.
    office:
      limits:
        - {at: start, during: season, if: "position == 'p' && count(l in player.lines, l.started && l.other == other) >= 2"}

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
        - at: sign
          if: any(d in player.all_departures, d.team == team && d.released && d.real_days_ago < 30)
          reason: "{team} released {player} less than 30 days ago"

  - id: B4-05
    title: A star's price
    text: A team that trades a player with 30 real home runs must get another, or a first-round pick.
    office:
      define:
        slugger: real_home_runs >= 30
      limits:
        - {at: trade, if: "leaving(slugger) > 0 && arriving(slugger) == 0 && !any(k in trade.picks_in, k.round == 1)", reason: "{team} must get a star or a first-round pick"}

  - id: B4-06
    title: Wait for the slowest
    text: A team may not start a game of a series until every team has finished the series two before it.
    office:
      limits:
        - at: game_start
          during: season
          if: game.regular && any(t in teams, any(s in first(team.series_number - 2, t.series), !s.over))
          reason: "{team} must wait for the slowest team"

  - id: B4-07
    title: Points for extra innings
    text: A win is worth 3 points, or 2 in extra innings, where a loss is worth 1. Ties go to runs scored on the road.
    office:
      define:
        race_points: "sum(g in team.games, g.innings > 9 ? (g.won ? 2 : g.lost ? 1 : 0) : g.won ? 3 : 0, g.regular)"
        road_runs: sum(g in team.games, g.runs_for, g.regular && !g.at_home)
      rankings:
        standings: {by: [{most: race_points, name: points}, {most: road_runs, name: road runs}]}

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
        - {at: trade, if: "count(t in team.trades, t.other == other) >= 2", reason: "{team} and {other} have traded twice"}
        - {at: trade, if: "same_division && team.games_played > 0 && 2 * team.games_played >= team.games_scheduled", reason: It is too late to trade within a division}

  - id: B4-10
    title: Dues
    text: After March 1 a team may not trade or sign anyone until the commissioner has recorded its dues.
    office:
      actions:
        record_dues: {by: commissioner}
      limits:
        - {at: [trade, sign], after: March 1, if: "!any(d in team.declarations, d.name == 'record_dues')", reason: "{team} have not paid their dues"}
