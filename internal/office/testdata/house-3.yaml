version: 1
name: Office house rules, third set
extends: advanced
clauses:
  - id: B3-01
    title: Position players pitching
    text: A team may have position players pitch in three games a season, and in none of the playoffs.
    office:
      define:
        mop_ups: distinct(l in team.lines, l.game, l.pitched && !l.pitches)
      limits:
        - {at: pitch, who: "!pitches", if: "period == 'playoffs' || mop_ups >= 3", reason: "{team} may not have a position player pitch"}

  - id: B3-02
    title: A real staff
    text: The active pitchers must have 1,200 real innings, and two must be left-handed.
    office:
      limits:
        - {at: squad, count: "active(pitches ? real_outs_recorded : 0)", min: 3 * 1200, reason: "{team} need 1,200 innings"}
        - {at: squad, count: "active(pitches && throws == 'L')", min: 2, reason: "{team} need two left-handers"}

  - id: B3-03
    title: Sealed bids
    text: Each team has 100 credits a season for weekly sealed bids on free agents. A tie goes to the worse record.
    office:
      counters:
        spent: {of: team}
      set:
        claims.days: "period == 'season' ? 7 - (today.serial + 3) % 7 : 0"
        waivers.priority: team.pct - 10000 * claim.bid
      limits:
        - {at: sign, count: team.spent + claim.bid, max: 100, reason: "{team} have {100 - team.spent} credits left"}
      hooks:
        - {at: sign, count: spent, add: claim.bid}

  - id: B3-04
    title: Veterans
    text: A team may keep only four players who have ended three seasons running with it.
    office:
      define:
        veteran: "last(a in player.all_arrivals, a.period == 'winter' ? a.year + 1 : a.year) <= year - 3"
      limits:
        - {at: cuts_declared, count: roster(veteran), max: 4, reason: "{team} may keep four veterans"}

  - id: B3-05
    title: Against the best
    text: Teams level on wins go by their record against teams at .500 or better, and then by fewest runs allowed among themselves.
    office:
      rankings:
        standings:
          by:
            - wins
            - {by: record, against: other.wins >= other.losses, name: record against winners}
            - {fewest: "sum(g in team.games, g.runs_against, g.regular && any(t in tied, t == g.other))", name: runs allowed among the tied}
          ties: restart

  - id: B3-06
    title: Double elimination
    text: Four teams play best-of-three series until all but one have lost twice.
    office:
      playoffs:
        qualify: [{top: 4}]
        best_of: 3
        lives: 2
        rounds:
          - {name: Openers, pairs: [1 v 4, 2 v 3]}
          - {name: Winners and losers, pairs: [1 v 2, 3 v 4]}
          - {name: Losers' final, leave: 2}
          - {name: Final, leave: 1}

  - id: B3-07
    title: No reward for losing
    text: Teams out of the playoffs draft by most wins, but those under .350 after the rest. Nobody picks first two years running.
    office:
      counters:
        picked_first: {of: team}
        picks_first: {of: team}
      define:
        merit: "team.in_playoffs ? -team.pct : team.wins + (team.pct >= 350 ? 1000 : 0)"
      rankings:
        draft_merit: {by: [{most: team.picks_first}, {most: merit}]}
      drafts:
        annual: {order: [{ranking: draft_merit, best_first: true}]}
      hooks:
        - {at: draft_starts, when: "pick.draft == 'annual' && team.draft_slot == 1", count: picked_first}
        - {at: year_ends, when: team.champion, each: teams, who: picked_first == 0, most: merit, count: picks_first}

  - id: B3-08
    title: Protected picks
    text: A traded pick may be protected through any slot. If it lands there, the next year's goes instead.
    office:
      set: {trade.protection: teams}

  - id: B3-09
    title: Report by the fifth
    text: Home games unreported five days after their month go to the visitor. Each team may claim one week's extension a season.
    office:
      define:
        extended: last(d in team.declarations, d.amount, d.name == 'extension') # the month
        unreported: "least(g in team.schedule, g.played ? 99 : g.game_month, g.at_home)" # the first month
      actions:
        extension:
          amount: Month
          min: 4
          max: 9
          per_year: 1
          if: today <= 100 * action.amount + 105
          reason: That month's games are already due
      deadlines:
        april: &april
          {due: May 5, who: extended != 4, met: unreported > 4, then: {each: unplayed, who: team.at_home && game_month == 4, forfeit: game}}
        april_extended: {<<: *april, due: May 12, who: extended == 4}
        may: &may
          {due: June 5, who: extended != 5, met: unreported > 5, then: {each: unplayed, who: team.at_home && game_month == 5, forfeit: game}}
        may_extended: {<<: *may, due: June 12, who: extended == 5}
        june: &june
          {due: July 5, who: extended != 6, met: unreported > 6, then: {each: unplayed, who: team.at_home && game_month == 6, forfeit: game}}
        june_extended: {<<: *june, due: July 12, who: extended == 6}
        july: &july
          {due: August 5, who: extended != 7, met: unreported > 7, then: {each: unplayed, who: team.at_home && game_month == 7, forfeit: game}}
        july_extended: {<<: *july, due: August 12, who: extended == 7}
        august: &august
          {due: September 5, who: extended != 8, met: unreported > 8, then: {each: unplayed, who: team.at_home && game_month == 8, forfeit: game}}
        august_extended: {<<: *august, due: September 12, who: extended == 8}
        september: &september
          {due: October 5, who: extended != 9, met: unreported > 9, then: {each: unplayed, who: team.at_home && game_month == 9, forfeit: game}}
        september_extended: {<<: *september, due: October 12, who: extended == 9}

  - id: B3-10
    title: Most valuable player
    text: Each manager ranks three players of other teams, for 5, 3 and 1 points. A tie goes to more first places.
    office:
      define:
        mvp_points: sum(d in player.declarations, 7 - 2 * d.amount, d.name == 'mvp_vote')
        mvp_firsts: count(d in player.declarations, d.name == 'mvp_vote' && d.amount == 1)
      actions:
        mvp_vote:
          of: rival_player
          amount: Place
          max: 3
          if: "!any(d in team.declarations, d.name == 'mvp_vote' && (d.amount == action.amount || d.player == player))"
          reason: A ballot names three different players, one for each place
        name_the_mvp:
          by: commissioner
          then: {each: players, most: 1000 * mvp_points + mvp_firsts, say: "{player} is the most valuable player, with {mvp_points} points"}
