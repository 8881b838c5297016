version: 1
name: Office house rules, second set
extends: advanced
clauses:
  - id: B2-01
    title: Starts at a position
    text: A fielder may start at a position as often as he really played there, and five times more.
    office:
      limits:
        - at: start
          during: season
          who: position != 'p' && position != 'dh'
          count: 1 + count(l in player.lines, l.lineup_starts > 0 && l.playing == position)
          max: real_games_there + 5
          reason: "{player} has had all his starts at {position}"

  - id: B2-02
    title: Eighteen batters
    text: A reliever may face 18 batters in any five days running.
    office:
      quotas:
        relief_batters: {count: "relieved ? batters_faced : 0", per: days, span: 5, max: 18}

  - id: B2-03
    title: A sliding cap
    text: Salaries may total 100, and 2 more for each place below first last year. The minors count half.
    fields: {salary: 0}
    office:
      limits:
        - at: [join, squad]
          count: 2 * active(salary) + minors(salary)
          max: 2 * (100 + 2 * max(team.last_year_place - 1, 0))
          reason: "{team} would be over their cap"

  - id: B2-04
    title: Three options
    text: A player may be sent down three times a season.
    office:
      set: {move.injury: false}
      limits:
        - {at: demote, if: times_sent_down >= 3, reason: "{player} must stay up or be released"}

  - id: B2-05
    title: Two halves
    text: The winners of the halves meet in the final. A team that wins both meets the best of the rest over the whole season.
    office:
      schedule:
        phases: [{name: first half}, {name: second half}]
      rankings:
        first_half: {title: First half, by: [{by: record, phase: first half}, {by: head_to_head, phase: first half}]}
        second_half: {title: Second half, by: [{by: record, phase: second half}, {by: head_to_head, phase: second half}]}
      playoffs:
        qualify:
          - {name: first half, top: 1, ranking: first_half}
          - {name: second half, top: 1, ranking: second_half, lapses: true}
          - {name: best of the rest, up_to: 2}

  - id: B2-06
    title: A head start
    text: In the wild-card round the higher seed starts a win ahead and hosts every game. Two wins advance.
    office:
      playoffs:
        qualify: [{top: 3}]
        rounds: [{name: Wild card, best_of: 3, head_start: 1, hosts: HH}, {name: Final}]

  - id: B2-07
    title: Keepers cost picks
    text: A team keeps up to five, each for a pick two rounds earlier than he was taken last year. Nobody from rounds 1 and 2 is kept.
    office:
      counters:
        kept_in: {} # the round that a keeper fills
      define:
        round_taken: "drafted_year == year - 1 ? drafted_round : kept_in_last_year"
      cuts:
        keepers: {keep: 5, cost: "max(round_taken - 2, 0)"}
      drafts:
        draft: {rounds: 30}
      limits:
        - {at: keep, if: "round_taken in [1, 2]", reason: "{player} was taken in round {round_taken}"}
      hooks:
        - {at: keep, when: round_taken > 2, count: kept_in, to: round_taken - 2}

  - id: B2-08
    title: Instructions for the road
    text: Instructions are due by the first of each month. A first miss is a warning, and each later one drops the second-round pick a place.
    office:
      counters:
        filed_for: {of: team}
      hooks:
        - {at: entry, when: "entry.kind == 'set_plan'", count: filed_for, to: "today.day == 1 ? today.month : today.month + 1"}
      deadlines:
        may_instructions: &instructions
          due: May 1
          met: filed_for >= 5
          then: {when: team.deadlines_missed == 1, say: "{team} are warned to file their instructions", else: {do: {move_pick: {round: 2, places: 1}}}}
        june_instructions: {<<: *instructions, due: June 1, met: filed_for >= 6}
        july_instructions: {<<: *instructions, due: July 1, met: filed_for >= 7}
        august_instructions: {<<: *instructions, due: August 1, met: filed_for >= 8}
        september_instructions: {<<: *instructions, due: September 1, met: filed_for >= 9}

  - id: B2-09
    title: The veto
    text: A trade takes effect after 48 hours, unless a third of the other managers object.
    office:
      votes:
        trade: {passes: vote.no < (vote.voters + 2) / 3, voters: "!team.concerned", hours: 48, closes_early: false}
      limits:
        - {at: trade, then: vote, reason: Any trade can be vetoed}

  - id: B2-10
    title: The injured list
    text: A player hurt for eight games may go on a list of three at most, where he takes no roster place and stays for 15 days.
    office:
      counters:
        listed_until: {} # 0 once he is back
      actions:
        injured_list:
          of: player
          if: injured && injury_length >= 8 && listed_until == 0 && roster(listed_until > 0) < 3
          reason: The list is for three players at most, each hurt for eight games or more
          then: [{count: listed_until, to: schedule_day + 15}, {demote: player}]
      limits:
        - {at: promote, if: schedule_day < listed_until, reason: "{player} is on the injured list until day {listed_until}"}
        - {at: [join, promote], count: roster(listed_until == 0) + arriving(listed_until > 0), max: 40, reason: "{team} have no place for {player}"}
      hooks:
        - {at: promote, who: listed_until > 0, count: listed_until, to: 0}
