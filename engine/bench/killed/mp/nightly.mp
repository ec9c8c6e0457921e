{
  "format": 1,
  "checkpoints": [0],
  "components": {
    "Audit": {"type": "output-file", "parameters": {"append": true, "url": "data/audit"}},
    "Audit again": {"type": "output-file", "parameters": {"append": true, "url": "data/audit"}},
    "Copy": {"type": "replicate"},
    "Deal": {"type": "partition-by-key", "parameters": {"key": "{k}"}},
    "Each": {
      "type": "write-multiple-files",
      "parameters": {
        "transform": "filename :: get_filename(in) = begin filename :: \"data/by/\" + (decimal(\"\"))(in.k % 20); end;"
      }
    },
    "Fresh": {"type": "output-file", "parameters": {"append": true, "url": "data/new/fresh"}, "phase": 2},
    "In": {
      "type": "input-file",
      "parameters": {"url": "data/in"},
      "formats": {"read": "record decimal(\",\") k; decimal(\"\\n\") v; end"}
    },
    "Parts": {"type": "output-file", "parameters": {"url": "mfile:data/mfs/parts"}, "phase": 2},
    "Report": {"type": "output-file", "parameters": {"url": "data/report"}},
    "Report again": {"type": "output-file", "parameters": {"url": "data/report"}},
    "Sum": {
      "type": "rollup",
      "parameters": {
        "incremental-cache": "data/cache",
        "key": "{k}",
        "transform": "out :: rollup(in) = begin out.k :: in.k; out.v :: sum(in.v); end;"
      },
      "formats": {"out": "record decimal(\",\") k; decimal(\"\\n\") v; end"},
      "phase": 1
    },
    "Totals": {"type": "replicate"}
  },
  "flows": [
    {"from": "In.read", "to": "Copy.in"},
    {"from": "Copy.out", "to": "Report.write"},
    {"from": "Copy.out", "to": "Audit.write"},
    {"from": "Copy.out", "to": "Sum.in"},
    {"from": "Copy.out", "to": "Fresh.write"},
    {"from": "Sum.out", "to": "Totals.in"},
    {"from": "Totals.out", "to": "Each.in"},
    {"from": "Totals.out", "to": "Report again.write"},
    {"from": "Totals.out", "to": "Audit again.write"},
    {"from": "Totals.out", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Parts.write"}
  ]
}
