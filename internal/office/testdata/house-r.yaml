version: 1
name: Office house rules of money, chance and the calendar
extends: advanced
clauses:
  - id: Br-01
    title: A pitcher who hits three batters in a game sits out d6 games and one more
    office:
      hooks:
        - {at: after_line, when: batters_hit >= 3, roll: d6, plus: 1, suspend: rolled}

  - id: Br-02
    title: The best three teams win 30, 20 and 10
    office:
      counters:
        prizes: {of: team, per: ever}
      hooks:
        - {at: year_ends, when: team.champion, each: teams, most: -team.place, take: 3, count: prizes, add: 40 - 10 * nth}

  - id: Br-03
    title: Every Monday of the season, each team gets an allowance of 5
    office:
      counters:
        allowance: {of: team}
      hooks:
        - at: season_opens
          wait: {real_days: 1, until: today.weekday == 'monday', again: period == 'season'}
          then: {during: season, count: allowance, add: 5}

  - id: Br-04
    title: Once August 1 is over, the last team gains a second-round pick
    office:
      hooks:
        - {at: season_opens, wait: {after: August 1}, then: {when: team.place == teams, gain_pick: 2}}

  - id: Br-05
    title: A free agent goes to the highest sealed bid of two days, at the second price
    office:
      counters:
        paid: {of: team}
      actions:
        sealed_bid:
          of: free_agent
          amount: Bid
          max: 100 - team.paid
          secret: true
          then:
            wait: {hours: 48}
            then:
              when: "!owned"
              each: top(1, player.declarations, x.amount, x.name == 'sealed_bid')
              count: paid
              add: "least(d in top(2, player.declarations, d.amount, d.name == 'sealed_bid'), d.amount)"
              sign: player

  - id: Br-06
    title: Each manager names three players in secret, and the most named is the most valuable
    office:
      actions:
        mvp_ballot:
          of: any_player
          secret: true
          per_year: 3
          if: "!any(d in team.declarations, d.name == 'mvp_ballot' && d.player == player)"
      hooks:
        - at: year_ends
          when: team.champion
          each: players
          most: count(d in player.declarations, d.name == 'mvp_ballot')
          say: "{player} is the most valuable player"

  - id: Br-07
    title: A manager is put out by a secret ballot of two thirds
    office:
      votes:
        expulsion: {needs: two thirds, of: all, secret: true, carries: [appoint]}

  - id: Br-08
    title: After every six games a team names its best slugger of those games
    office:
      hooks:
        - at: season_opens
          wait: {games: 6, again: team.games_left >= 6}
          then: {each: roster, most: "sum(l in player.lines, l.home_runs, l.games_ago < 6)", say: "{player} is the hot hand"}

  - id: Br-09
    title: Teams over 200 home runs on their cards pay a tax, which the rest share
    office:
      define:
        tax: max(0, roster(real_home_runs) - 200)
      counters:
        bank: {of: team, per: ever}
      hooks:
        - {at: season_ends, count: bank, add: "tax > 0 ? -tax : sum(t in teams, t.tax) / max(1, count(t in teams, t.tax == 0))"}

  - id: Br-10
    title: A team that wins a waiver claim goes to the back of the line
    office:
      set:
        waivers.days: 2
        waivers.priority: last(a in team.all_arrivals, a.number, a.how == 'waivers')

  - id: Br-11
    title: A player in the minors for three years with a team may be drafted, and can't be sent down that year
    office:
      drafts:
        rule_five: {rounds: 1, passing: free, eligible: false, poach: in_minors && years_with_team >= 3}
      limits:
        - {at: demote, if: "any(k in player.picks, k.draft == 'rule_five' && k.used)"}

  - id: Br-12
    title: A team may match the signing of a player whom it let go this year, within three days
    office:
      actions:
        match:
          of: rival_player
          if: "last(a in player.arrivals, a.how == 'signing' && a.real_days_ago <= 3) && last(d in player.departures, d.team == team)"
          then: {do: {transfer: {to: team}}}

  - id: Br-13
    title: Each winter a hitter of five years' service loses d4 from his running, less 2
    office:
      counters:
        wear: {per: ever}
      hooks:
        - {at: carry_over, who: hits && years_in_league >= 5, roll: d4, plus: -2, count: wear, add: "max(rolled, 0)"}
      recasts:
        veteran: {automatic: true, who: wear > 0, ratings: {running: "max(running - wear, 1)"}}

  - id: Br-14
    title: The host may once a year call its next game off for rain, to be made up a day later
    office:
      actions:
        rainout: {per_year: 1, during: season, if: team.at_home, then: {do: {move_game: {game: next, days: 1}}}}

  - id: Br-15
    title: The office says when a team has clinched its division
    office:
      hooks:
        - at: season_opens
          wait: {until: "season_over || all(t in teams, t.wins + t.games_left < team.wins, t != team && t.same_division)"}
          then: {when: team.division_place == 1, say: "{team} have clinched"}

  - id: Br-16
    title: Half of what a released player was owed stays on the books
    office:
      counters:
        salary: {per: ever}
        dead_money: {of: team}
      hooks:
        - {at: release, then: [{count: dead_money, add: salary / 2}, {count: salary, to: 0}]}
      limits:
        - {at: join, count: roster(salary) + team.dead_money, max: 260}

  - id: Br-17
    title: A pitcher starts against any one team twice at most
    office:
      limits:
        - {at: start, during: season, who: position == 'p', if: "count(l in player.lines, l.started && l.other == other) >= 2"}

  - id: Br-18
    title: The belt passes to whoever beats its holder
    office:
      counters:
        belt: {of: team, per: ever}
      hooks:
        - at: after_game
          when: "team.won && (other.belt > 0 || !any(t in teams, t.belt > 0))"
          then: [{count: other.belt, to: 0}, {count: belt, to: 1}]

  - id: Br-19
    title: A team has 100 a year and 5 for each win; once it first spends, the sum is fixed
    office:
      counters:
        funds: {of: team, starts_at: 100 + 5 * team.wins}
      actions:
        spend: {amount: Dollars, max: funds, then: {count: funds, add: -action.amount}}

  - id: Br-20
    title: A player's wage starts from his card, and goes up by 2 each year that he is kept
    office:
      counters:
        wage: {per: ever, starts_at: 1 + real_home_runs / 5}
        payroll_rank: {of: team, starts_at: team.place}
      rankings:
        standings: {by: [record, {fewest: roster(wage), name: payroll}, {most: payroll_rank}]}
      hooks:
        - {at: carry_over, count: wage, add: 2}

  - id: Br-21
    title: Four draft picks are lost by lot, each a round later than the last
    office:
      hooks:
        - {at: year_ends, when: team.champion, each: teams, at_random: true, take: 4, lose_pick: 4 + nth}

  - id: Br-22
    title: An offer lapses after three days
    office:
      hooks:
        - {at: entry, when: entry.kind == 'offer', wait: {real_days: 3, remember: entry.number}, try: {withdraw: {offer: remembered}}}

  - id: Br-23
    title: A team that has not played for ten real days is handed to the computer
    office:
      hooks:
        - at: season_opens
          wait: {real_days: 10, again: period == 'season'}
          then: {during: season, when: "team.games_left > 0 && !any(g in team.games, g.real_days_ago < 10)", stand_in: computer}

  - id: Br-24
    title: A starter rests a game for every 25 batters over 100 in his last four starts
    office:
      hooks:
        - {at: after_line, when: started, rest: "(sum(l in last(4, player.lines, l.started), l.batters_faced) - 100) / 25", clock: games}

  - id: Br-25
    title: No two teams may trade with each other more than twice in two years
    office:
      limits:
        - {at: trade, count: "count(t in team.all_trades, t.other == other && t.year >= year - 1)", max: 1}

  - id: Br-26
    title: The first year's last team is broken up, and sits the next year out
    office:
      counters:
        sits_out: {of: team, per: ever}
      schedule: {teams: team.sits_out != year}
      drafts:
        annual: {teams: team.sits_out != year}
        founding: {teams: team.sits_out != year}
      hooks:
        - {at: year_ends, when: team.place == teams && league_years == 1, count: sits_out, to: year + 1, then: {each: roster, release: player}}
