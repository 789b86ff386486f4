time {
  .edtf, .name, .precision, .approximate, earliest: toString(time.earliest), latest: toString(time.latest),
  startYear: fact.startYear, endYear: fact.endYear, inferred: fact.timeInferred
}
