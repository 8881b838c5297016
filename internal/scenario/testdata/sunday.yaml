version: 1
name: Sunday Morning League
extends: super-advanced
borrow: [sharkitect/SHK-12]

clauses:
  - id: SML-1
    title: A late start
    text: A runner who was held is 3 worse going for an extra base. One who was not gets no bonus.
    set:
      running.extra_base.safe.held: "held ? -3 : 0"
      running.extra_base.safe.not_held: 0
    examples:
      - given: {outs: 0, first: {running: 14, held: true}, cf: {arm: -1}}
        reading: SINGLE(cf)
        answers: [send, throw, 11]
        expect: {safe_range: 10, outs: 1}
        also:
          - {given: {first: {held: false}}, expect: {safe_range: 13, outs: 0}}

  - id: SML-2
    title: Twelve and out
    text: A playoff reliever comes out after his twelfth batter.
    limits:
      - {who: "role == 'reliever'", during: playoffs, count: batters_faced, per: game, max: "12", then: must_leave}
    examples:
      - given: {phase: playoffs, inning: 5, pitcher: {role: reliever}}
        answers: [WALK x11, {pitcher.must_leave: false}, WALK]
        expect: {pitcher.must_leave: true}
        also:
          - {given: {phase: season}, expect: {pitcher.must_leave: false}}

  - id: SML-3
    title: A rough infield
    text: One double-play ball in ten takes a hop off the grass, and gets only the force.
    hooks:
      - {at: grounder, when: "result == 'gbA' && park.grass", roll: d20, then: {1-2: {result: gbB}}}
    examples:
      - given: {first: {}}
        reading: gb(ss)A
        answers: [2]
        expect: {outs: 1}
        also:
          - {answers: [3], expect: {outs: 2}}
          - {given: {park: {turf: true}}, answers: [], expect: {outs: 2}}
