RETURN COUNT { (:Person) } AS people, COUNT { (:Activity) } AS activities, COUNT { (:Interaction) } AS interactions,
  COUNT { (:Place) } AS places, COUNT { (:Document) } AS documents, COUNT { (:Visit) } AS visits
