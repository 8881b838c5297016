version: 1
name: Office house rules, sixth set
extends: advanced
clauses:
  - id: B6-01
    title: No stacking a real club
    text: A squad may have five players of one real club, and two of them may be pitchers. A card with several clubs counts toward the last.
    office:
      limits:
        - {at: squad, each: active, count: "count(p in active, p.last_real_club == last_real_club)", max: 5, reason: "{team} may have five from one club"}
        - {at: squad, each: active, count: "count(p in active, p.pitches && p.last_real_club == last_real_club)", max: 2, reason: "{team} may have two pitchers from one club"}

  - id: B6-02
    title: Use him or lose him
    text: >-
      A player with 400 plate appearances or 120 innings on his card, who spends the season with one team, must be used for half of that unless
      he misses 20 games hurt. Otherwise he is released, and that team may not take him in the next draft.
    office:
      set: {injury.clock: games}
      counters:
        dropped_by: {} # the team's number
      define:
        underused: >-
          real_plate_appearances >= 400 && 2 * season_plate_appearances < real_plate_appearances
          || real_outs_recorded >= 360 && 2 * season_outs_recorded < real_outs_recorded
      limits:
        - {at: pick, if: dropped_by_last_year == team.number, reason: "{team} lost {player} by not using him"}
      hooks:
        - at: season_ends
          each: roster
          who: underused && games_with_team >= team.games_played && games_missed_hurt < 20
          wait: {until: season_over} # so that other rules see the last day's roster
          then: [{count: dropped_by, to: team.number}, {release: player}]

  - id: B6-03
    title: A catcher's knees
    text: >-
      Nobody may catch more than 162 outs in seven days, or start at catcher with more than 135 in the six days before.
      One who started legally may finish the game.
    office:
      define:
        six_days_caught: sum(l in player.lines, l.outs_at_c, l.days_ago >= 1 && l.days_ago <= 6)
        fullest_week_caught: most(d in 0..6, sum(l in player.lines, l.outs_at_c, l.days_ago >= -d && l.days_ago <= 6 - d))
      quotas:
        catching: # per game, since one played out of order must also fit the weeks that follow it
          count: outs_at_c
          per: game
          max: 162 - fullest_week_caught
          unless: lineup_starts > 0 && playing == 'c'
          reason: "{player} came in to catch, and passed 162 outs"
      limits:
        - {at: start, who: position == 'c', count: six_days_caught, max: 135, reason: "{player} has caught {six_days_caught} outs in six days"}
        - {at: start, who: position == 'c', count: fullest_week_caught, max: 161, reason: "{player} has caught his 162 outs"}

  - id: B6-04
    title: The long-term injured list
    text: >-
      A player hurt for 15 games may be listed before his team's next, and then isn't one of its 35. He stays for 30 games, and a team may list two.
      Once he has served them and is fit, it has three games to reinstate him, or he is a free agent.
    office:
      set: {injury.clock: games, draft.roster_size: 35 + roster(listed)}
      counters:
        stay: {per: ever} # 1 as he is listed, and one more for each game
        games_overdue: {per: ever}
      define:
        listed: stay > 0
      actions:
        list:
          of: player
          if: "!listed && injured && roster(listed) < 2 && any(i in player.injuries, i.length >= 15 && i.games_ago == 0)"
          reason: A team may list two players, each before the first game of an injury of 15 or more
          then: [{count: stay, to: 1}, {count: games_overdue, to: 0}, {demote: player}]
        reinstate:
          of: player
          asks: {cut: {of: player, optional: true}}
          if: "stay > 30 && !injured && action.cut != player && roster(!listed) - (action.cut != '' && action.cut.stay == 0 ? 1 : 0) < 35"
          reason: "{player} must have served 30 games, be fit and have a place"
          then: [{when: action.cut != '', each: action.cut, release: player}, {count: stay, to: 0}]
      limits:
        - {at: [join, roster], count: "roster(true) > 35 ? roster(!listed) : roster(true)", max: 35, reason: "{team} may own 35 players"}
        - {at: declare, if: action.name == 'contract', count: roster(!listed), max: 34, reason: "{team} may own 35 players"} # B6-07's way to sign
        - {at: trade, count: roster(listed), max: 2, reason: "{team} may have two on the long-term list"}
        - {at: [play, promote], who: listed, reason: "{player} is on the long-term list"}
      hooks:
        - at: game_start
          each: roster
          who: listed
          then:
            - {when: stay > 30 && !injured, count: games_overdue}
            - {count: stay}
            - {when: games_overdue >= 3, count: stay, to: 0, release: player}
        - {at: [release, cut], who: listed, count: stay, to: 0}

  - id: B6-05
    title: The conditional pick
    text: >-
      A trade may promise one pick if a player in it reaches a figure for his new team in the regular season, and another if he doesn't.
      Until that is known, the team must hold both.
    office:
      define: # each is asked of a term
        on_a_player: action.name in ['pick_on_player_got', 'pick_on_player_given']
        new_team: "action.name == 'pick_on_player_got' ? team : other"
        coming_season: "period in ['playoffs', 'winter'] ? year + 1 : year"
        reached: action.threshold <= statistic(l in player.all_lines, action.statistic, l.regular && l.team == new_team && l.number > entry.number)
      actions:
        pick_on_player_got: &conditional
          in_trade: true
          of: rival_player
          asks:
            statistic: {of: statistic}
            threshold: {}
            if_reached: {of: pick}
            if_not: {of: pick}
          if: >-
            action.if_reached != action.if_not && min(action.if_reached.year, action.if_not.year) > coming_season
            && !any(d in league.all_terms, d.on_a_player && !d.settled
            && (d.if_reached == action.if_reached || d.if_reached == action.if_not || d.if_not == action.if_reached || d.if_not == action.if_not))
          reason: "{team} must hold two picks, with no strings, in drafts after that season"
          then:
            each: last(1, team.terms, x.on_a_player && x.if_reached == action.if_reached)
            remember: {term: entry.number, owed: action.if_reached, season: coming_season}
            wait: {until: "coming_season > remembered.season || year == remembered.season && season_over || any(d in team.all_terms, d.number == remembered.term && d.if_reached == remembered.owed && d.reached)"}
            do: {assign_pick: {pick: "any(d in team.all_terms, d.number == remembered.term && d.if_reached == remembered.owed && d.reached) ? action.if_reached : action.if_not", to: other}}
        pick_on_player_given: {<<: *conditional, of: player}
      limits:
        - at: trade_pick
          if: any(d in league.all_terms, d.on_a_player && (d.if_reached == pick || d.if_not == pick) && !d.settled) || any(d in trade.terms, d.if_reached == pick || d.if_not == pick)
          reason: "{other} have promised that pick on a condition"
        - at: trade
          if: any(d in trade.terms, d.on_a_player && count(e in trade.terms, e.if_reached == d.if_reached || e.if_not == d.if_not || e.if_reached == d.if_not || e.if_not == d.if_reached) > 1)
          reason: A pick can be promised only once

  - id: B6-06
    title: Rolling waivers
    text: >-
      A player released in the season is on waivers for 72 hours, and goes to the claimant highest on the list, which then drops to the bottom.
      Each season's list starts in reverse order of the last standings.
    office:
      counters:
        waiver_turn: {of: team, starts_at: "team.last_year_place > 0 ? teams + 1 - team.last_year_place : teams + team.number"}
      set:
        waivers.days: "period == 'season' && !season_over ? 3 : 0"
        waivers.priority: team.waiver_turn
      hooks:
        - {at: sign, when: acquired == 'waivers', count: waiver_turn, to: "most(t in teams, t.waiver_turn) + 1"}

  - id: B6-07
    title: Compensation for a lost star
    text: >-
      A team that owned a free agent all last season gets a pick after the first round if he signs elsewhere for $8 million a year.
      Each such player that it signs cancels its lowest. The rest go by salary, and then to the worse record.
    reading: Money is in thousands of dollars.
    office:
      counters:
        salary: {per: ever}
        held_by: {per: ever} # the number of the team that had him all of the last season
        lost_by: {per: ever} # these three last until the draft
        lured_by: {per: ever}
        lured_for: {per: ever}
        lured_order: {per: ever}
      define:
        earns_a_pick: >-
          lost_by > 0 && count(p in players, p.lured_by == lost_by)
          <= count(p in players, p.lost_by == lost_by && (p.lured_for < lured_for || p.lured_for == lured_for && p.lured_order < lured_order))
      actions:
        contract:
          of: free_agent
          amount: Thousands of dollars a year
          if: "!on_waivers && !drafting"
          reason: "{player} can't be signed just now"
          then:
            - {count: salary, to: action.amount}
            - when: action.amount >= 8000 && held_by > 0 && held_by != team.number && held_by == last(d in player.all_departures, d.team.number)
              then:
                - {count: lost_by, to: held_by}
                - {count: lured_by, to: team.number}
                - {count: lured_for, to: action.amount}
                - {count: lured_order, to: "most(p in players, p.lured_order) + 1"}
            - {sign: player}
      hooks:
        - {at: season_ends, when: team.number == 1, each: league.players, who: "held_by > 0 && !owned", count: held_by, to: 0}
        - {at: season_ends, each: roster, count: held_by, to: "games_with_team >= team.games_played ? team.number : 0"}
        - at: draft_starts
          when: team.number == 1
          then:
            - each: league.players
              who: earns_a_pick
              most: 1001 * lured_for - first(t in teams, t.last_year_pct, t.number == lost_by)
              take: 999
              do: {grant_pick: {team: "first(t in teams, t, t.number == lost_by)", round: 1}}
            - {each: league.players, who: lost_by > 0, then: [{count: lost_by, to: 0}, {count: lured_by, to: 0}]}

  - id: B6-08
    title: Standings by points
    text: Teams are ranked by points, with 2 for a win, 1 for a loss in extra innings and 1 for sweeping a series of three or more.
    office:
      define:
        points_earned: >-
          2 * team.wins + count(g in team.games, g.regular && g.lost && g.innings > 9)
          + count(s in team.series, s.regular && s.series_length >= 3 && s.wins == s.series_length)
      counters:
        standing_points: {of: team, starts_at: points_earned}
      rankings:
        standings: {by: [{most: points_earned, name: points}]}

  - id: B6-09
    title: Pick your opponent
    text: >-
      Of eight teams, the first three seeds choose their opponents from the last four, in 48, 24 and 24 hours. The best survivor then has 48 hours
      to choose one of the two worst. A team that is late gets the lowest seed left, as the computer does at once.
    office:
      counters:
        chosen_by: {of: team} # the seed that it meets in the first round
        chosen_second: {of: team}
        seeding_entry: {of: league}
      define:
        alive: team.in_playoffs && !team.eliminated
        choices_made: count(t in teams, t.chosen_by > 0)
        second_choice_due: count(t in teams, t.alive) == 4 && !any(t in teams, t.chosen_second > 0)
      actions:
        first_opponent:
          of: rival
          if: team.seed == choices_made + 1 && team.seed <= 3 && other.seed >= 5 && other.chosen_by == 0
          reason: The first three seeds choose in turn, from what is left of the last four
          then: {count: other.chosen_by, to: team.seed}
        second_opponent:
          of: rival
          if: >-
            second_choice_due && team.seed == least(t in teams, t.seed, t.alive)
            && other.alive && count(t in teams, t.alive && t.seed > other.seed) < 2
          reason: The best of the last four teams chooses one of the two worst
          then: {count: other.chosen_second}
      playoffs:
        qualify: [{top: 8}]
        rounds:
          - {name: First round, waits_for: choices_made < 3, order: "team.seed <= 4 ? team.seed : team.chosen_by > 0 ? 9 - team.chosen_by : 5"}
          - {name: Second round, waits_for: second_choice_due, order: "team.chosen_second > 0 ? 9 : team.seed"}
          - {name: Final}
      hooks:
        - at: [entry, office_entry]
          when: entry.kind == 'seed_playoffs'
          remember: {seeding: entry.number} # seeding afresh starts the choices over
          then:
            - {count: seeding_entry, to: remembered.seeding}
            - {each: teams, who: team.chosen_by > 0, count: chosen_by, to: 0}
            - each: teams
              who: team.seed in [1, 2, 3]
              wait: {until: choices_made + 1 >= team.seed}
              then:
                wait: {hours: "team.computer ? 0 : team.seed == 1 ? 48 : 24"}
                then:
                  when: seeding_entry == remembered.seeding && choices_made + 1 == team.seed
                  each: rivals
                  who: other.seed >= 5 && other.chosen_by == 0
                  most: other.seed
                  count: other.chosen_by
                  to: team.seed
        - at: eliminated
          when: team.in_playoffs && second_choice_due
          each: teams
          who: team.alive
          most: -team.seed
          wait: {hours: "team.computer ? 0 : 48"}
          then: {when: second_choice_due, each: rivals, who: other.alive, most: other.seed, count: other.chosen_second}

  - id: B6-10
    title: Luxury tax
    text: >-
      A payroll over $100 million at the season's end is taxed at 20%, 35% and then 50% of the excess, by the years running that it has been over.
      The teams that were neither over nor in the playoffs share the tax, in whole $100,000s, and the league keeps the rest.
    reading: Money is in thousands of dollars.
    office:
      counters:
        salary: {per: ever}
        bank: {of: team, per: ever}
        years_over: {of: team, per: ever}
        tax: {of: team}
        league_bank: {of: league, per: ever}
      define:
        shares_tax: team.years_over == 0 && !team.in_playoffs
        tax_share: sum(t in teams, t.tax) / count(t in teams, t.shares_tax) / 100 * 100
      hooks:
        - at: season_ends
          when: roster(salary) > 100000
          then:
            - {count: years_over}
            - {count: tax, to: "(roster(salary) - 100000) * (team.years_over == 1 ? 20 : team.years_over == 2 ? 35 : 50) / 100"}
            - {count: bank, add: -team.tax}
            - {count: league_bank, add: team.tax}
          else: {count: years_over, to: 0}
        - at: season_ends
          wait: {until: "period == 'winter' || any(g in league.games, g.playoff_round > 0)"} # when the field can't change
          then: {when: shares_tax && tax_share > 0, then: [{count: bank, add: tax_share}, {count: league_bank, add: -tax_share}]}
