#!/usr/bin/env bash
# Short runs that each leave out one part of the method. It needs the examples that train.sh exported.
source "$(dirname "$0")/common.sh"

for part in nothing syntax contrastive rewrites multitask transfer; do
  options=(--epochs 2 --mix biographies=0.25 candidates=0.7 "rewrites=$([ $part = rewrites ] && echo 0 || echo 0.7)")
  [[ $part = nothing || $part = rewrites ]] || options+=(--without "$part")
  fit "without-$part" examples "${options[@]}"
  npx tsx training/calibrate.ts "$work/without-$part" "$work/examples"
  for labelled in biographies/dev candidates/activity-dev; do
    echo "without $part, $labelled"
    node dist/cli/main.js evaluate --model "$work/without-$part" --min-confidence 0.4 "$data/$labelled.jsonl"
  done
done
