version: 1
name: Office house rules, seventh set
extends: advanced
clauses:
  - id: B7-01
    title: Three option years
    text: >-
      A player uses an option year the first time in a season that he is sent down, and has three in his career.
      In any season after the third, his team must keep him active, trade him or release him.
    reading: Naming a squad before the season opens sends nobody down.
    office:
      squads: {regular: {open: period == 'preseason'}}
      define:
        out_of_options: distinct(m in player.all_moves, m.year, m.down && m.year < year) >= 3
      limits:
        - {at: demote, who: out_of_options, reason: "{player} is out of options"}
        - {at: squad, count: minors(out_of_options), max: 0, reason: "{team} have a man in the minors who is out of options"}

  - id: B7-02
    title: Platoon specialists
    text: A hitter with under 100 plate appearances against left-handers may start against one in the season for every four of them.
    fields: {pa_vs_left: 999}
    counters:
      starts_vs_left:
        starts_at: count(l in player.lines, l.regular && l.lineup_starts > 0 && l.game.other_starter != '' && l.game.other_starter.throws == 'L')
    limits:
      - at: start
        during: season
        who: position != 'p' && pa_vs_left < 100
        if: pitcher.throws == 'L' && starts_vs_left >= pa_vs_left / 4
        then: forbid
        reason: "{player} has had all his starts against left-handers"

  - id: B7-03
    title: Rainouts and make-ups
    text: >-
      An April or May game in the open air is rained out on a 1 on a d20, unless its day holds a doubleheader. It becomes the second game of the
      teams' next day in that park. With none left, it follows the season if either team is then within a game of the playoff line, and is otherwise cancelled.
    reading: Four teams make the playoffs. A day that already holds two games is passed over. A game that needs a roll waits for its host's earlier games.
    office:
      set: {rest.clock: days}
      playoffs: {qualify: [{top: 4}]}
      counters:
        closing_day: {of: league}
      define:
        may_rain: game.regular && team.at_home && game_month in [4, 5] && team.park_weather && !doubleheader && game.day <= closing_day
        make_up_day: first(g in team.schedule, g.day, g.at_home && g.other == other && g.day > game.day && g.day <= closing_day && !g.played && !g.doubleheader)
        schedule_done: all(g in league.schedule, g.played, g.day <= closing_day)
        near_the_line: abs(team.half_games_from_playoffs) <= 2
      limits:
        - {at: game_start, if: "may_rain && any(g in team.schedule, !g.played && g.day < game.day)", reason: "{team} have yet to roll for rain"}
        - {at: game_start, if: game.regular && game.day > closing_day && !schedule_done, reason: This make-up waits for the end of the schedule}
      hooks:
        - {at: season_opens, when: team.number == 1, count: closing_day, to: "most(g in league.schedule, g.day)"}
        - at: game_next
          when: may_rain && !game.played
          roll: d20
          then:
            1:
              when: make_up_day > 0
              do: {move_game: {days: make_up_day - game.day, order: 2}}
              else:
                - do: {move_game: {days: "max(closing_day, most(g in league.schedule, g.day)) + 1 - game.day"}}
                - remember: {game: game}
                  wait: {until: schedule_done}
                  then: {each: remembered.game, who: "!game.played && !team.near_the_line && !other.near_the_line", do: cancel_games}
            2-20: nothing

  - id: B7-04
    title: The veteran's veto
    text: >-
      Once a trade is agreed, each player in it with five full seasons running on his team refuses on a d6 of 1, or of 1 to 4 if his new team is under .500.
      That voids the trade, and he can't be traded to that team until the next season opens.
    office:
      set: {trade.approval: leaving(veteran) > 0}
      define:
        first_full_season: "last(a in player.all_arrivals, a.year + (any(g in a.team.all_games, g.year == a.year && g.number < a.number) ? 1 : 0))"
        veteran: "owned && year - first_full_season + (season_over ? 1 : 0) >= 5"
        losing: "team.wins + team.losses + team.ties > 0 ? team.wins < team.losses : team.last_year_wins < team.last_year_losses"
      actions:
        veto: {of: rival_player, by: commissioner, title: Refuses to come}
      limits:
        - at: trade_player
          if: any(d in player.all_declarations, d.name == 'veto' && d.team == team && !any(e in league.all_entries, e.kind == 'open_season' && e.number > d.number))
          reason: "{player} has refused to go to {team}"
      hooks:
        - at: [entry, office_entry]
          when: entry.kind == 'accept' && act.outcome == 'awaiting the commissioner'
          remember: {agreement: entry.number}
          then:
            - &consent {each: trade.leaving, who: veteran, roll: d6, then: {when: "rolled <= (other.losing ? 4 : 1)", do: {declare: {action: veto, team: other}}}}
            - {each: other, then: *consent}
            - when: any(d in league.declarations, d.name == 'veto' && d.number > remembered.agreement)
              do: reject
              else: {do: ratify}

  - id: B7-05
    title: Sealed bids for free agents
    text: >-
      A team has 100 credits a season, and its open bids may not pass what it has left. Bids close on Sundays at 21:00, and the highest pays one more than
      the second. Equal bids go to the worse record and then to the earlier, at the full price.
    reading: A team's new bid for a player takes the place of its last.
    office:
      counters:
        credits: {of: team, starts_at: 100}
        last_closing: {per: ever} # the entry at which bids for him last closed
      define:
        minutes_to_closing: 10080 - (today.minutes - 3 * 1440 - 21 * 60) % 10080 # 1970 began on a Thursday
        open_bid: >-
          action.name == 'bid' && entry.number > last_closing
          && !any(b in player.all_declarations, b.name == 'bid' && b.team == team && b.number > entry.number)
        fine_pct: 100000 * team.wins / (team.wins + team.losses)
      actions:
        bid:
          of: free_agent
          secret: true
          amount: Credits
          max: team.credits - sum(d in team.all_declarations, d.amount, d.open_bid && d.player != player)
          then:
            remember: {closes: today.minutes + minutes_to_closing}
            wait: {until: today.minutes >= remembered.closes}
            then:
              - when: "!owned"
                each: top(1, player.all_declarations, 200000 * x.amount - x.team.fine_pct, x.open_bid)
                remember: {price: "min(action.amount, 1 + most(d in player.all_declarations, d.amount, d.open_bid && d.team != team))"}
                then: [{count: credits, add: -remembered.price}, {sign: player}]
              - {when: "any(d in player.all_declarations, d.open_bid)", count: last_closing, to: "last(e in league.entries, e.number)"}
      limits:
        - {at: sign, reason: Free agents go by sealed bid}

  - id: B7-06
    title: Keepers cost a rising pick
    text: >-
      A team keeps up to six players, each for its pick two rounds before the one that he was drafted or kept in last year, or its 15th.
      Lacking that, it pays with the nearest earlier pick, which is next year's base. Nobody can be kept for less than round 1.
    reading: Keepers are paid for in the order of the roster.
    office:
      cuts: {keepers: {keep: 6, cost: keeper_round}}
      drafts: {annual: {held_rounds: 15}}
      define:
        keeper_round: "drafted_year == year - 1 ? drafted_round - 2 : kept_year == year - 1 ? kept_round - 2 : 15"
      limits:
        - {at: keep, who: keeper_round < 1, reason: "{player} would cost more than a first-round pick"}

  - id: B7-07
    title: Ejections add up
    text: >-
      A player's second ejection of a season costs one game, and each later one twice the last. He keeps his place on the squad meanwhile.
      Games that he would have missed hurt don't count, and the rest carry into the playoffs and the next season.
    reading: The commissioner enters each ejection. A suspended man can be traded, and then takes a place on his new team's squad.
    office:
      set: {suspension.served: "!injured"}
      counters:
        next_suspension: {}
      actions:
        ejection:
          of: player
          by: commissioner
          then: [{suspend: next_suspension}, {count: next_suspension, to: "max(1, 2 * next_suspension)"}]
      limits:
        - {at: [demote, release], during: [season, playoffs], who: suspended, reason: "{player} keeps his place while he is suspended"}
        - {at: squad, count: minors(suspended), max: 0, reason: "{team} must keep a suspended man on the squad"}

  - id: B7-08
    title: The pennant winner's head start
    text: In the League Championship Series, a team that finished ten games ahead starts one win up, and hosts the first four of at most six games.
    office:
      define:
        far_ahead: team.wins - team.losses - (other.wins - other.losses) >= 20
      playoffs:
        qualify: [{top: 4}]
        rounds:
          - name: League Championship Series
            best_of: 7
            home_field: standings
            head_start: "far_ahead ? 1 : 0"
            home_when: "far_ahead ? series_game <= 4 : series_game in [1, 2, 6, 7]"
          - {name: World Series}

  - id: B7-09
    title: Quorum, and the silent voter
    text: >-
      A motion needs another manager's second within three days, and is then open for seven. It takes ballots from 60% of those eligible, and more yeas than nays.
      A manager who is silent on three motions running sits out the next two.
    reading: A motion that is never seconded, or is withdrawn, counts neither as silence nor as one sat out.
    office:
      votes:
        question: &ballot
          hours: 240 # the longest that it can take; a hook closes it sooner
          closes_early: false
          voters: team.sits_out == 0
          passes: vote.yes > vote.no && 100 * (vote.yes + vote.no + vote.abstained) >= 60 * vote.voters
        dispute: *ballot
        trade: *ballot
        amendment: *ballot
      counters:
        silences: {of: team, per: ever}
        sits_out: {of: team, per: ever}
      define: # each is asked of a motion's entry
        seconded: any(d in league.all_declarations, d.name == 'second' && d.amount == act.no)
        ended: any(c in league.all_entries, c.kind in ['close_vote', 'drop_motion'] && c.motion == act.no)
        withdrawn: any(c in league.all_entries, c.kind == 'drop_motion' && c.motion == act.no)
      actions:
        second:
          amount: Number of the vote
          if: any(e in league.all_entries, e.kind == 'motion' && e.no == action.amount && e.by != team && e.hours_ago < 72 && !e.seconded && !e.ended)
          reason: A second is for another manager's motion, within three days
          then:
            wait: {hours: 168}
            then:
              when: any(e in league.all_entries, e.kind == 'motion' && e.no == action.amount && !e.ended)
              do: {close_vote: {motion: action.amount}}
      limits:
        - at: entry
          if: entry.kind == 'ballot' && !any(d in league.all_declarations, d.name == 'second' && d.amount == act.motion)
          reason: That motion has not been seconded
      hooks:
        - at: [entry, office_entry]
          when: entry.kind == 'motion'
          remember: {motion: act.no}
          then:
            - {each: teams, who: team.sits_out > 0, count: sits_out, add: -1}
            - wait: {hours: 72}
              then:
                when: any(e in league.all_entries, e.kind == 'motion' && e.no == remembered.motion && !e.seconded && !e.ended)
                do: {close_vote: {motion: remembered.motion}}
        - at: [entry, office_entry]
          when: entry.kind in ['close_vote', 'drop_motion']
          remember:
            called: first(e in league.all_entries, e.number, e.kind == 'motion' && e.no == act.motion)
            balloted: any(e in league.all_entries, e.kind == 'motion' && e.no == act.motion && e.seconded && !e.withdrawn)
          then:
            each: teams
            who: "!team.computer"
            remember:
              eligible: any(b in team.all_ballots, b.number == remembered.called)
              silent: any(b in team.all_ballots, b.number == remembered.called && b.choice == 'none')
            then:
              - {when: "!remembered.balloted && !remembered.eligible", count: sits_out}
              - {when: remembered.balloted && remembered.eligible, count: silences, to: "remembered.silent ? team.silences + 1 : 0"}
              - {when: team.silences >= 3, then: [{count: silences, to: 0}, {count: sits_out, to: 2}]}

  - id: B7-10
    title: Road instructions
    text: >-
      A manager files his plan for each month's road series by the 25th of the month before, or once a season five days later if he asks in time.
      Otherwise his hosts may play against his last plan or the computer, and those series can't be protested unless he files before they begin.
    reading: Instructions are the plan that a team has left when it files. They hold for later months until it files again.
    office:
      set:
        plan.applies: >-
          team.at_home || any(d in team.all_declarations, d.name == 'file_instructions' && d.number > entry.number
          && (d.year < year || d.amount <= first(g in series.schedule, g.game_month)) && !any(g in series.games, g.number < d.number))
      counters:
        in_default: {of: team, per: series}
      define:
        month_due: "deadline.name == 'april' ? 4 : deadline.name == 'may' ? 5 : deadline.name == 'june' ? 6 : deadline.name == 'july' ? 7 : deadline.name == 'august' ? 8 : 9"
      actions:
        file_instructions:
          amount: Month
          min: 4
          max: 9
          if: any(e in team.entries, e.kind == 'set_plan' && e.number > last(d in team.declarations, d.number, d.name == 'file_instructions'))
          reason: Leave a plan first
          then:
            each: team.series
            who: team.in_default > 0 && game_month == action.amount && !any(g in series.games) && !team.playing
            count: in_default
            to: 0
            do: {consent: {withdraw: true}}
        extension:
          per_year: 1
          if: today.month >= 3 && today.month <= 8 && today.day <= 25
          reason: Ask before the deadline
          then:
            by: today.month
            then:
              3: {do: {extend: {deadline: april, days: 5}}}
              4: {do: {extend: {deadline: may, days: 5}}}
              5: {do: {extend: {deadline: june, days: 5}}}
              6: {do: {extend: {deadline: july, days: 5}}}
              7: {do: {extend: {deadline: august, days: 5}}}
              8: {do: {extend: {deadline: september, days: 5}}}
      deadlines:
        april: &monthly
          due: March 25
          who: "!team.computer && any(s in team.series, !s.at_home && s.game_month == month_due)"
          met: any(d in team.declarations, d.name == 'file_instructions' && d.amount == month_due)
          then:
            remember: {month: month_due}
            then:
              each: team.series
              who: "!team.at_home && game_month == remembered.month && !any(g in series.games)"
              count: in_default
              do: {consent: {series: true}}
        may: {<<: *monthly, due: April 25}
        june: {<<: *monthly, due: May 25}
        july: {<<: *monthly, due: June 25}
        august: {<<: *monthly, due: July 25}
        september: {<<: *monthly, due: August 25}
      limits:
        - {at: protest, if: team.in_default + other.in_default > 0, reason: A series played without the visitors' instructions can't be protested}
