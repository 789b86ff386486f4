#!/usr/bin/env bash
# Short runs that each leave out one part of the method. It needs the work folder of train.sh.
source "$(dirname "$0")/common.sh"

for part in nothing syntax contrastive rewrites multitask transfer; do
  options=(--start-from "$work/first/checkpoint.pt" --new-heads --epochs 1 --rate 1e-4 --head-rate 1.5e-3)
  options+=(--mix passages=0.45 candidates=1 "rewrites=$([ $part = rewrites ] && echo 0 || echo 1)")
  [[ $part = nothing || $part = rewrites ]] || options+=(--without "$part")
  fit "without-$part" examples "${options[@]}"
  npx tsx training/calibrate.ts "$work/without-$part" "$work/examples"
  for labelled in biographies/dev candidates/activity-dev; do
    echo "without $part, $labelled"
    node dist/cli/main.js evaluate --model "$work/without-$part" --min-confidence 0.3 "$data/$labelled.jsonl"
  done
done
