version: 1
name: Office house rules, fifth set
extends: advanced
clauses:
  - id: B5-01
    title: The short side of the platoon
    text: A hitter with under 60 plate appearances against left-handers may start against 12 of them in a season, and one in a playoff series.
    fields: {pa_vs_left: 999}
    counters:
      starts_vs_left:
        starts_at: >-
          count(l in player.lines, l.lineup_starts > 0 && l.game.other_starter != '' && l.game.other_starter.throws == 'L'
          && (period == 'playoffs' ? l.series == series : l.period == 'season'))
    limits:
      - at: start
        who: position != 'p' && pa_vs_left < 60
        if: "pitcher.throws == 'L' && starts_vs_left >= (phase == 'playoffs' ? 1 : 12)"
        then: forbid
        reason: "{player} has had all his starts against left-handers"

  - id: B5-02
    title: A week's work
    text: A pitcher may record 18 outs in relief in any seven days running. An extra out on his last play is counted, but not punished.
    office:
      define: # a later week can be the fuller, when games are played out of order
        past_week: sum(l in player.lines, l.outs_recorded, l.relieved && l.days_ago >= 0 && l.days_ago <= 6)
        fullest_week: most(d in 0..6, sum(l in player.lines, l.outs_recorded, l.relieved && l.days_ago >= -d && l.days_ago <= 6 - d))
      quotas:
        relief_outs: {count: "relieved ? outs_recorded : 0", per: days, span: 7, max: 18 - fullest_week + past_week, unless: overuse < last_play_outs}

  - id: B5-03
    title: Something from every set
    text: A roster of 20 has from two to eight cards of each set from 2000 to 2003, and no two of one man.
    fields: {year: 0}
    office:
      define:
        thinnest_set: least(y in 2000..2003, count(p in roster, p.year == y))
      limits:
        - {at: [join, roster], count: roster(true), max: 20, reason: A roster has 20 cards}
        - {at: roster, if: series_game <= 1, count: roster(true), min: 20, reason: A roster has 20 cards}
        - {at: roster, if: series_game <= 1, count: thinnest_set, min: 2, reason: "{team} need two cards from each set"}
        - {at: join, if: roster(true) == 20, count: thinnest_set, min: 2, reason: "{team} need two cards from each set"}
        - {at: [join, roster], count: "most(p in roster, count(q in roster, q.year == p.year))", max: 8, reason: "{team} may have eight cards from a set"}
        - {at: [join, roster], count: "roster(true) - distinct(p in roster, p.person)", max: 0, reason: "{team} may have one card of a player"}

  - id: B5-04
    title: Borrowed from the pool
    text: >-
      A team whose catchers or shortstops are all hurt may borrow a free agent who plays there and is on base at .300 or less, until one is fit.
      He takes no roster place, and can't be traded, kept or used in the playoffs.
    office:
      counters:
        borrowed_for: {per: ever} # the position's number
      define:
        borrowed: borrowed_for > 0
        fit_catchers: roster(plays_c && !injured && !borrowed)
        fit_shortstops: roster(plays_ss && !injured && !borrowed)
        needed: "borrowed_for == 2 ? fit_catchers == 0 : fit_shortstops == 0"
      squads:
        regular: {size: 26 + roster(borrowed)}
      actions:
        borrow_a_catcher:
          of: free_agent
          during: season
          if: plays_c && real_obp <= 300 && fit_catchers == 0 && roster(plays_c && injured) > 0 && roster(borrowed_for == 2) == 0
          reason: A team whose catchers are all hurt may borrow one who is on base at .300 or less
          then:
            - {count: borrowed_for, to: 2}
            - &loan
              sign: player
              then:
                - {do: {move: {up: [player]}}}
                - {wait: {until: "!borrowed || !needed || period == 'winter'"}, then: {when: borrowed, release: player}}
        borrow_a_shortstop:
          of: free_agent
          during: season
          if: plays_ss && real_obp <= 300 && fit_shortstops == 0 && roster(plays_ss && injured) > 0 && roster(borrowed_for == 6) == 0
          reason: A team whose shortstops are all hurt may borrow one who is on base at .300 or less
          then: [{count: borrowed_for, to: 6}, *loan]
      limits:
        - {at: [trade_player, keep], who: borrowed, reason: "{player} is only borrowed"}
        - {at: play, who: borrowed, if: "period == 'playoffs' || !needed", reason: "{player} is only borrowed"}
      hooks:
        - {at: release, who: borrowed, count: borrowed_for, to: 0}

  - id: B5-05
    title: The taxi squad
    text: A team keeps 30, and may shelter three more who are 24 or younger and have never played. Nobody is sheltered three times.
    fields: {age: 99} # on July 1 of the card's year
    office:
      counters:
        on_taxi_squad: {}
        times_sheltered: {per: ever}
      define:
        prospect: age <= 24 && !any(l in player.all_lines) && times_sheltered < 2
      actions:
        shelter:
          of: player
          during: preseason
          if: prospect && on_taxi_squad == 0 && roster(on_taxi_squad > 0) < 3 && team.cuts_declared == 0
          reason: Before its cuts, a team may shelter three prospects
          then: {count: on_taxi_squad}
      cuts:
        keepers: {keep: 30, counts: on_taxi_squad == 0}
      limits:
        - {at: cuts_declared, count: roster(on_taxi_squad > 0), max: 3, reason: "{team} may shelter three prospects"}
      hooks:
        - {at: keep, who: on_taxi_squad > 0, count: times_sheltered}
        - {at: new_year, when: team.computer, each: roster, who: prospect, take: 3, declare: shelter}

  - id: B5-06
    title: Rain dates
    text: >-
      On a 1 in 20, an April or May series in an open park loses its first day and ends with a doubleheader.
      Nobody pitches in both of its games.
    office:
      hooks:
        - at: season_opens
          when: team.park_weather
          each: team.series
          who: team.at_home && game_month in [4, 5]
          roll: d20
          then:
            1: {do: {move_game: {days: "last(g in series.schedule, g.day) - game.day", order: 2}}}
            2-20: nothing
      limits:
        - {at: pitch, if: "doubleheader && any(l in player.lines, l.pitched && l.days_ago == 0)", reason: "{player} has pitched in the day's other game"}

  - id: B5-07
    title: Runs break ties, up to a point
    text: Ties go by run difference, at five a game at most, then by road wins and a coin. A forfeit is five against the offender, and nothing for the other.
    office:
      define:
        capped_runs: "sum(g in team.games, g.forfeited ? -5 : any(o in g.other.games, o == g && o.forfeited) ? 0 : clamp(g.margin, -5, 5), g.regular)"
      rankings:
        standings:
          by: [record, {most: capped_runs, name: capped runs}, {most: "count(g in team.games, g.regular && g.won && !g.at_home)", name: road wins}, coin]

  - id: B5-08
    title: The wild card must sweep
    text: The fifth seed must win twice running in the fourth's park. After each round, those left are seeded by record alone.
    office:
      playoffs:
        qualify: [{name: division winner, top: 1, of: division}, {name: wild card, up_to: 5}]
        rounds:
          - {name: Wild card, pairs: [4 v 5], best_of: 3, head_start: 1, hosts: HH}
          - {name: Semifinals, order: team.place, home_field: standings}
          - {name: Final, order: team.place, home_field: standings}

  - id: B5-09
    title: On the clock
    text: >-
      A pick has 12 hours, or 2 once a team has run out twice, and the clock stops from 11 p.m. to 7 a.m.
      A team that runs out is passed over, and may make the pick up until the draft ends.
    office:
      counters:
        expiries: {of: team}
      drafts:
        annual:
          rounds: 5
          clock: "3600 * (team.expiries >= 2 ? 2 : 12)"
          clock_stops: today.hour >= 23 || today.hour < 7
          overdue: skip
      hooks:
        - {at: pick_overdue, count: expiries}

  - id: B5-10
    title: Picks with strings
    text: A trade may promise one pick if the team makes the playoffs, and another if it doesn't. Until that is known, it must hold both.
    office:
      define:
        field_final: any(t in teams, t.in_playoffs)
      actions:
        pick_with_strings:
          in_trade: true
          asks: {if_in: {of: pick}, if_out: {of: pick}}
          if: >-
            !field_final && action.if_in != action.if_out && action.if_in.year == year + 1 && action.if_out.year == year + 1
            && !any(d in league.terms, d.if_in == action.if_in || d.if_in == action.if_out || d.if_out == action.if_in || d.if_out == action.if_out)
          reason: "{team} must hold both picks, with no strings, before the playoff field is final"
          then:
            wait: {until: field_final}
            do: {assign_pick: {pick: "team.in_playoffs ? action.if_in : action.if_out", to: other}}
      limits:
        - at: trade_pick
          if: "!field_final && any(d in league.terms, d.if_in == pick || d.if_out == pick)"
          reason: "{other} have promised that pick on a condition"
