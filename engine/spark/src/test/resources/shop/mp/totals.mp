{
  "format": 1,
  "parameters": {"LIMIT": {"default": "1000000000"}, "FIRST_HELD": {"default": "4"}},
  "checkpoints": [0],
  "components": {
    "Sales": {
      "type": "input-file",
      "parameters": {"url": {"paths": ["$IN/sales-0*.dat", "$IN/sales-1*.dat", "$IN/sales-2*.dat"]}},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Tax": {"type": "subgraph", "graph": {"file": "$AI_MP/tax.mp"}, "parameters": {"RATE": "2"}},
    "All bad": {"type": "concatenate"},
    "Bad": {"type": "output-file", "parameters": {"url": "$OUT/bad.dat"}},
    "Deal sales": {"type": "partition-by-key", "parameters": {"key": "{customer}"}},
    "Gate": {"type": "reformat", "layout": 4, "parameters": {"transform": {"file": "$AI_XFR/gate.xfr"}}, "formats": {"out": {"file": "$AI_DML/sale.dml"}}},
    "Customers": {
      "type": "input-file",
      "parameters": {"url": "$IN/customers.dat"},
      "formats": {"read": "record decimal(\",\") customer; decimal(\"\\n\") region; end"}
    },
    "Deal customers": {"type": "partition-by-key", "parameters": {"key": "{customer}"}},
    "Regions": {
      "type": "lookup-file",
      "parameters": {"url": "$IN/regions.dat", "key": "{region}"},
      "formats": {"read": "record decimal(\",\") region; string(\"\\n\") name; end"}
    },
    "Match": {
      "type": "join",
      "layout": 4,
      "parameters": {
        "key": "{customer}",
        "sorted-input": false,
        "select0": "amount >= $SMALLEST",
        "transform": "out :: join(in0, in1) = begin out.* :: in0.*; out.name :: lookup(\"Regions\", in1.region).name; end;"
      },
      "formats": {"out": "record string(\",\") name; decimal(\"\\n\") amount; end"}
    },
    "Deal names": {"type": "partition-by-key", "parameters": {"key": "{name}"}},
    "Sum": {
      "type": "rollup",
      "layout": 2,
      "parameters": {
        "key": "{name}",
        "sorted-input": false,
        "transform": "out :: rollup(in) = begin out.* :: in.*; out.amount :: sum(in.amount); end;"
      },
      "formats": {"out": "record string(\",\") name; decimal(\"\\n\") amount; end"}
    },
    "Order": {"type": "sort", "parameters": {"key": "{name}"}},
    "Check": {
      "type": "filter-by-expression",
      "phase": 1,
      "parameters": {"select-expr": "if (amount < $LIMIT) 1 else force_error(\"too much\")"}
    },
    "Merge": {"type": "merge", "parameters": {"key": "{name}"}},
    "Totals": {"type": "output-file", "parameters": {"url": "$OUT/totals.dat"}}
  },
  "flows": [
    {"from": "Sales.read", "to": "Tax.in"},
    {"from": "Tax.out", "to": "Deal sales.in"},
    {"from": "Tax.reject", "to": "All bad.in"},
    {"from": "All bad.out", "to": "Bad.write"},
    {"from": "Deal sales.out", "to": "Gate.in"},
    {"from": "Gate.out", "to": "Match.in0"},
    {"from": "Customers.read", "to": "Deal customers.in"},
    {"from": "Deal customers.out", "to": "Match.in1"},
    {"from": "Match.out", "to": "Deal names.in"},
    {"from": "Deal names.out", "to": "Sum.in"},
    {"from": "Sum.out", "to": "Order.in"},
    {"from": "Order.out", "to": "Check.in"},
    {"from": "Check.out", "to": "Merge.in"},
    {"from": "Merge.out", "to": "Totals.write"}
  ]
}
