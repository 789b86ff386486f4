import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { AcrossLivesResolver } from '../resolvers/AcrossLivesResolver';
import { AnalysisResolver } from '../resolvers/AnalysisResolver';
import { CorrectionResolver, EvidenceCorrectionResolver } from '../resolvers/CorrectionResolver';
import { DocumentResolver } from '../resolvers/DocumentResolver';
import { FactResolver } from '../resolvers/FactResolver';
import { PersonResolver } from '../resolvers/PersonResolver';
import { PlaceResolver } from '../resolvers/PlaceResolver';
import { ServiceResolver } from '../resolvers/ServiceResolver';
import { TextResolver } from '../resolvers/TextResolver';
import { TotalsResolver } from '../resolvers/TotalsResolver';
import { VisitResolver } from '../resolvers/VisitResolver';

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      AcrossLivesResolver,
      AnalysisResolver,
      CorrectionResolver,
      EvidenceCorrectionResolver,
      DocumentResolver,
      FactResolver,
      PersonResolver,
      PlaceResolver,
      ServiceResolver,
      TextResolver,
      TotalsResolver,
      VisitResolver,
    ],
  });
  // type-graphql has no way to describe these two.
  schema.getQueryType()!.description = 'Questions about the graph. None changes it.';
  schema.getMutationType()!.description = 'Changes to the graph. Each needs the header `Authorization: Bearer TOKEN`.';
  return schema;
}
