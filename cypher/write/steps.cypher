UNWIND $rows AS row
MATCH (activity:Activity {id: row.id})
SET activity.sequence = row.sequence
FOREACH (link IN [(activity)-[old:TRANSITION]->(former) WHERE former.id <> coalesce(row.transition.nextId, '') | old] |
  DELETE link)
WITH row.transition AS transition, activity
MATCH (next:Activity {id: transition.nextId})
MERGE (activity)-[step:TRANSITION]->(next)
SET step.order = transition.order, step.gapYears = transition.gapYears, step.km = transition.km
