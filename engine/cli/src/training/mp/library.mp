{
  "format": 1,
  "components": {
    "Aggregate": {
      "type": "aggregate",
      "parameters": {"key": "{k}", "transform": "out :: aggregate(agg, in) = begin out.* :: in.*; end;"},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Assign": {"type": "assign-keys", "parameters": {"natural-key": "{k}", "surrogate-key": "{v}"}},
    "Bin": {"type": "trash", "layout": "serial"},
    "Both": {
      "type": "scan-with-rollup",
      "parameters": {
        "key": "{k}",
        "transform": [
          "type temporary_type = record int n; end;",
          "temp :: initialize(in) = begin temp.n :: 0; end;",
          "temp :: scan(temp, in) = begin temp.n :: temp.n + 1; end;",
          "out :: scan_finalize(temp, in) = begin out.* :: in.*; end;",
          "out :: rollup_finalize(temp, in) = begin out.* :: in.*; end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/pair.dml"}, "rollup": {"file": "$AI_DML/pair.dml"}}
    },
    "Broadcast": {"type": "broadcast"},
    "By expression": {"type": "partition-by-expression", "parameters": {"function": "k"}},
    "By key": {"type": "partition-by-key", "parameters": {"key": "{k}"}},
    "By load": {"type": "partition-with-load-balance"},
    "By share": {"type": "partition-by-percentage", "parameters": {"percentages": "100"}},
    "Check": {"type": "check-order", "parameters": {"key": "{k}"}},
    "Checksum": {"type": "compute-checksum"},
    "Compare": {"type": "compare-records"},
    "Compress": {"type": "compress"},
    "Concatenate": {"type": "concatenate"},
    "Copy": {"type": "replicate"},
    "Copy checksum": {"type": "replicate"},
    "Create": {
      "type": "create-data",
      "parameters": {
        "num-records": 8,
        "transform": "out :: create(index) = begin out.k :: index % 3; out.v :: index; end;"
      },
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Db 1 make": {
      "type": "run-sql",
      "parameters": {"config-file": "$AI_DB/training.dbc", "sql": "create table if not exists pairs (k integer, v integer)"},
      "phase": 0
    },
    "Db 2 empty": {
      "type": "truncate-table",
      "parameters": {"config-file": "$AI_DB/training.dbc", "table": "pairs"},
      "phase": 1
    },
    "Db 3 load": {
      "type": "output-table",
      "parameters": {"config-file": "$AI_DB/training.dbc", "table": "pairs"},
      "phase": 2
    },
    "Db 4 unload": {
      "type": "input-table",
      "parameters": {"config-file": "$AI_DB/training.dbc", "table": "pairs"},
      "formats": {"read": {"file": "$AI_DML/pair.dml"}},
      "phase": 3
    },
    "Db 5 join": {
      "type": "join-with-db",
      "parameters": {"config-file": "$AI_DB/training.dbc", "select-sql": "select v from pairs where k = :k"},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}},
      "phase": 3
    },
    "Db 6 update": {
      "type": "update-table",
      "parameters": {"config-file": "$AI_DB/training.dbc", "update-sql": "update pairs set v = :v where k = :k"},
      "phase": 3
    },
    "Deal": {"type": "partition-by-round-robin"},
    "Denormalize": {
      "type": "denormalize-sorted",
      "parameters": {
        "key": "{k}",
        "transform": [
          "type element_type = decimal(\"\");",
          "type denormalization_type = element_type[20];",
          "out :: initial_denormalization() = begin out :: 0; end;",
          "out :: denormalize(denorm, in, count) = begin out.index :: count; out.elt :: in.v; out.update :: 1; end;",
          "out :: finalize(denorm, in) = begin out.k :: in.k; out.v :: denorm[0]; end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Fuse": {
      "type": "fuse",
      "parameters": {"transform": "out :: fuse(in0, in1) = begin out.k :: 1; out.v :: 2; end;"},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Generate": {
      "type": "generate-records",
      "parameters": {"num-records": 8},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Hash": {"type": "partition-by-key-and-sort", "layout": 2, "parameters": {"key": "{k}"}},
    "Keep": {"type": "intermediate-file", "parameters": {"url": "$OUT/kept.dat"}},
    "Kept sort": {"type": "checkpointed-sort", "parameters": {"key": "{k}"}},
    "Leading": {"type": "leading-records", "layout": 2, "parameters": {"num-records": 4}},
    "Merge": {"type": "merge", "parameters": {"key": "{k}"}},
    "Normalize": {
      "type": "normalize",
      "parameters": {
        "transform": [
          "out :: length(in) = begin out :: 2; end;",
          "out :: normalize(in, index) = begin out.* :: in.*; end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Pivot": {
      "type": "meta-pivot",
      "parameters": {"name-field": "name", "value-field": "value"},
      "formats": {"out": "record string(\"|\") name; string(\"\\n\") value; end"}
    },
    "Pivot bin": {"type": "trash"},
    "Program": {
      "type": "run-program",
      "parameters": {"commandline": "cat"},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Range": {"type": "partition-by-range", "parameters": {"key": "{k}"}},
    "Read many": {
      "type": "read-multiple-files",
      "parameters": {"transform": "filename :: get_filename(in) = begin filename :: \"$AI_SERIAL/pairs.dat\"; end;"},
      "formats": {"out": {"file": "$AI_DML/pair.dml"}}
    },
    "Redefine": {"type": "redefine-format", "formats": {"out": {"file": "$AI_DML/pair.dml"}}},
    "Same checksum": {"type": "compare-checksums"},
    "Sample": {"type": "sample", "parameters": {"sample-size": 4}},
    "Splitters": {"type": "find-splitters", "parameters": {"key": "{k}", "num-partitions": 2}},
    "Uncompress": {"type": "uncompress", "formats": {"out": {"file": "$AI_DML/pair.dml"}}},
    "Validate": {"type": "validate-records"},
    "Within": {"type": "sort-within-groups", "parameters": {"major-key": "{k}", "minor-key": "{v}"}},
    "Write many": {
      "type": "write-multiple-files",
      "parameters": {"transform": "filename :: get_filename(in) = begin filename :: \"$OUT/many.dat\"; end;"}
    }
  },
  "flows": [
    {"from": "Create.out", "to": "Copy.in"},
    {"from": "Copy.out", "to": "Db 3 load.write"},
    {"from": "Db 4 unload.read", "to": "Db 5 join.in"},
    {"from": "Db 5 join.out", "to": "Db 6 update.in"},
    {"from": "Copy.out", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Hash.in"},
    {"from": "Hash.out", "to": "Within.in"},
    {"from": "Within.out", "to": "Kept sort.in"},
    {"from": "Kept sort.out", "to": "Aggregate.in"},
    {"from": "Aggregate.out", "to": "Merge.in"},
    {"from": "Merge.out", "to": "Check.in"},
    {"from": "Copy.out", "to": "Splitters.in"},
    {"from": "Splitters.out", "to": "Range.split"},
    {"from": "Copy.out", "to": "Range.in"},
    {"from": "Range.out", "to": "Leading.in"},
    {"from": "Leading.out", "to": "Concatenate.in"},
    {"from": "Concatenate.out", "to": "Bin.in"},
    {"from": "Generate.out", "to": "By key.in"},
    {"from": "By key.out", "to": "By expression.in"},
    {"from": "By expression.out", "to": "By share.in"},
    {"from": "By share.out", "to": "By load.in"},
    {"from": "By load.out", "to": "Broadcast.in"},
    {"from": "Broadcast.out", "to": "Sample.in"},
    {"from": "Sample.out", "to": "Validate.in"},
    {"from": "Validate.out", "to": "Compress.in"},
    {"from": "Compress.out", "to": "Uncompress.in"},
    {"from": "Uncompress.out", "to": "Program.in"},
    {"from": "Program.out", "to": "Redefine.in"},
    {"from": "Redefine.out", "to": "Keep.write"},
    {"from": "Keep.read", "to": "Normalize.in"},
    {"from": "Normalize.out", "to": "Fuse.in0"},
    {"from": "Copy.out", "to": "Fuse.in1"},
    {"from": "Fuse.out", "to": "Denormalize.in"},
    {"from": "Denormalize.out", "to": "Both.in"},
    {"from": "Both.out", "to": "Bin.in"},
    {"from": "Both.rollup", "to": "Bin.in"},
    {"from": "Copy.out", "to": "Assign.in"},
    {"from": "Copy.out", "to": "Assign.key"},
    {"from": "Assign.old", "to": "Bin.in"},
    {"from": "Copy.out", "to": "Pivot.in"},
    {"from": "Pivot.out", "to": "Pivot bin.in"},
    {"from": "Copy.out", "to": "Compare.in0"},
    {"from": "Copy.out", "to": "Compare.in1"},
    {"from": "Copy.out", "to": "Checksum.in"},
    {"from": "Checksum.out", "to": "Copy checksum.in"},
    {"from": "Copy checksum.out", "to": "Same checksum.in0"},
    {"from": "Copy checksum.out", "to": "Same checksum.in1"},
    {"from": "Copy.out", "to": "Write many.in"},
    {"from": "Copy.out", "to": "Read many.in"},
    {"from": "Read many.out", "to": "Bin.in"}
  ]
}
