/** How evidence adds up. One unit is worth a tenfold population. Tuned on training biographies. */
export const WEIGHTS = {
  /** For a candidate that is a country. */
  country: 2,
  otherName: -0.4,
  /** How much of a town's fame is lost under another name, when that is the main name of some other place. */
  sharedOtherName: 1,
  /** Namesakes are commoner in texts written in English than their size suggests. */
  englishSpeaking: 0.3,
  /** For each doubling of the training documents in which the name meant this place. */
  taught: 0.8,
  mostTaught: 1.2,
  /** The weight of a known site's town, before what was taught. A name of one word is less telling. */
  site: 3.8,
  oneWordSite: 3,
  /** A site of an added dump, under a name of several words. */
  addedSite: 4.4,

  insideContainer: 3,
  /** Inside the former lands of a container. */
  onceInside: 2,
  /** Inside the former lands of a country that still exists. */
  onceInCountry: 0.5,
  /** The least weight of a town that is taken as a container, and the same when a region shares its name. */
  leastContainer: 3.3,
  leastBesideRegion: 5,
  /** The least weight of a region that is named as a container, however few people it has. */
  landAsContainer: 5.2,
  /** Borders move, so a well-known town outweighs a container that does not hold it today. */
  outsideContainer: -2.2,
  /** The states and provinces of the New World have hardly moved. */
  outsideState: -4.5,

  sameCountry: 1.6,
  /** For a candidate abroad, in a document whose other places keep to one country. */
  abroad: -0.8,
  sameRegion: 0.9,
  nearness: 2.4,
  /** How many names' votes the subject's nationality is worth. */
  nationality: 1,

  /** Below this score, or this near to a distant rival, a name is left without coordinates. */
  leastScore: 4.3,
  leastMargin: 0.55,
  /** What is taken from a town named in an institution's name, when it stands at an end or in the middle. */
  atEndOfName: 2,
  inMiddleOfName: 2.5,
};
