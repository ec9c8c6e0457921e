{
  "format": 1,
  "parameters": {"LEAST": {"default": "1"}},
  "components": {
    "Bin": {"type": "trash"},
    "Bin log": {"type": "gather-logs", "parameters": {"log-file": "$OUT/log.dat"}},
    "CSV derive": {
      "type": "transformer",
      "parameters": {"transform": "out :: derive(in) = begin SaveInputRecord(); GetSavedInputRecord(); out :: in; end;"},
      "formats": {"out": {"file": "$AI_DML/note.dml"}}
    },
    "CSV in": {
      "type": "read-csv",
      "parameters": {"url": "$AI_SERIAL/sales.csv"},
      "formats": {"read": {"file": "$AI_DML/note.dml"}}
    },
    "CSV out": {"type": "write-csv", "parameters": {"url": "$OUT/result.csv"}},
    "Copy": {"type": "replicate"},
    "Copy sorted": {"type": "replicate"},
    "Expanded": {
      "type": "scan",
      "parameters": {
        "key": "{store}",
        "transform": [
          "type temporary_type = record decimal(\"\") total; int n; end;",
          "temp :: initialize(in) = begin temp.total :: 0; temp.n :: 0; end;",
          "temp :: scan(temp, in) = begin temp.total :: temp.total + in.amount; temp.n :: temp.n + 1; end;",
          "out :: finalize(temp, in) = begin out.* :: temp.*; out.store :: in.store; out.mean :: temp.total / temp.n; end;"
        ]
      }
    },
    "First": {"type": "dedup-sorted", "parameters": {"key": "{store}"}},
    "Gather": {"type": "gather"},
    "Hash join": {
      "type": "join",
      "parameters": {
        "key": "{store}",
        "sorted-input": false,
        "transform": [
          "out :: join(in0, in1) =",
          "begin",
          "  out.* :: in1.*;",
          "  out.mean :: in0.amount;",
          "end;"
        ]
      }
    },
    "Hashed totals": {
      "type": "rollup",
      "parameters": {
        "key": "{store}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.total :: sum(in.amount) + sum(in.id);",
          "  out.n :: count(1);",
          "  out.mean :: avg(in.amount) + max(in.amount) - min(in.amount);",
          "end;"
        ]
      },
      "formats": {
        "out": "record string(\"|\") store; decimal(\"|\".2) total; decimal(\"|\") n; decimal(\"\\n\".2) mean; end"
      }
    },
    "JSON in": {
      "type": "read-json",
      "parameters": {"url": "$AI_SERIAL/sales.jsonl"},
      "formats": {"read": {"file": "$AI_DML/note.dml"}}
    },
    "JSON out": {"type": "write-json", "parameters": {"url": "$OUT/result.jsonl"}},
    "Keep": {
      "type": "filter-by-expression",
      "parameters": {
        "reject-threshold": "never-abort",
        "select-expr": "amount >= $LEAST and day <= (date(\"YYYY-MM-DD\"))\"2026-12-31\""
      }
    },
    "Library": {"type": "subgraph", "graph": {"file": "$AI_MP/library.mp"}},
    "Merge join": {
      "type": "join",
      "parameters": {
        "key": "{store}",
        "transform": [
          "out :: join(in0, in1) =",
          "begin",
          "  out.* :: in1.*;",
          "  out.mean :: in0.amount;",
          "end;"
        ]
      }
    },
    "Mix": {"type": "interleave"},
    "Order": {"type": "sort", "parameters": {"key": "{store; day descending; id}"}},
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT/result.dat"},
      "formats": {
        "write": "record string(\"|\") store; decimal(\"|\".2) total; decimal(\"|\") n; decimal(\"\\n\".2) mean; end"
      }
    },
    "Running": {
      "type": "scan",
      "parameters": {
        "key": "{store}",
        "transform": [
          "out :: scan(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.total :: sum(in.amount) + sum(in.id);",
          "  out.n :: count(1);",
          "  out.mean :: avg(in.amount) + max(in.amount) - min(in.amount);",
          "end;"
        ]
      }
    },
    "Sales": {
      "type": "input-file",
      "parameters": {"skip-lines": 1, "url": "$AI_SERIAL/sales.dat"},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Sold": {
      "type": "lookup-file",
      "parameters": {"key": "{store}", "skip-lines": 1, "url": "$AI_SERIAL/sales.dat"},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Sorted totals": {
      "type": "rollup",
      "parameters": {
        "key": "{store}",
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.total :: sum(in.amount) + sum(in.id);",
          "  out.n :: count(1);",
          "  out.mean :: avg(in.amount) + max(in.amount) - min(in.amount);",
          "end;"
        ]
      },
      "formats": {
        "out": "record string(\"|\") store; decimal(\"|\".2) total; decimal(\"|\") n; decimal(\"\\n\".2) mean; end"
      }
    },
    "Tidy": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.note :1: if (in.kind == \"ok\") string_upcase(string_lrtrim(in.note)) + \"!\";",
          "  out.note :: lookup(\"Sold\", in.store).kind;",
          "  out.amount :: in.amount * (1 - 0.1) + in.id * 2;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/sale.dml"}}
    }
  },
  "flows": [
    {"from": "Sales.read", "to": "Keep.in"},
    {"from": "Keep.out", "to": "Tidy.in"},
    {"from": "Keep.reject", "to": "Bin.in"},
    {"from": "Sales.log", "to": "Bin log.in"},
    {"from": "Tidy.out", "to": "Copy.in"},
    {"from": "Copy.out", "to": "Order.in"},
    {"from": "Copy.out", "to": "Hashed totals.in"},
    {"from": "Copy.out", "to": "Hash join.in0"},
    {"from": "Hashed totals.out", "to": "Hash join.in1"},
    {"from": "Order.out", "to": "Copy sorted.in"},
    {"from": "Copy sorted.out", "to": "Sorted totals.in"},
    {"from": "Copy sorted.out", "to": "Running.in"},
    {"from": "Copy sorted.out", "to": "Expanded.in"},
    {"from": "Copy sorted.out", "to": "First.in"},
    {"from": "First.out", "to": "Merge join.in0"},
    {"from": "Sorted totals.out", "to": "Merge join.in1"},
    {"from": "Hash join.out", "to": "Gather.in"},
    {"from": "Merge join.out", "to": "Gather.in"},
    {"from": "Running.out", "to": "Mix.in"},
    {"from": "Expanded.out", "to": "Mix.in"},
    {"from": "Mix.out", "to": "Gather.in"},
    {"from": "Gather.out", "to": "Result.write"},
    {"from": "CSV in.read", "to": "CSV derive.in"},
    {"from": "CSV derive.out", "to": "JSON out.write"},
    {"from": "JSON in.read", "to": "CSV out.write"}
  ],
  "notes": [
    {
      "x": 0,
      "y": -96,
      "width": 480,
      "height": 64,
      "text": "The launcher runs this after each build, and archives the classes that it loads."
    }
  ]
}
