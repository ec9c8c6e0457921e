{
  "format": 1,
  "parameters": {
    "DATA": {"description": "Folder of TPC-H .tbl files"},
    "OUT": {"description": "Folder of result files"}
  },
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/lineitem/0.tbl", "$DATA/lineitem/1.tbl", "$DATA/lineitem/2.tbl", "$DATA/lineitem/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/lineitem.dml"}
      }
    },
    "Sum": {
      "type": "rollup",
      "parameters": {
        "key": "{l_partkey; l_suppkey}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.n :: count(1);",
          "  out.price :: sum(in.l_extendedprice);",
          "  out.latest :: max(in.l_shipdate);",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {
        "url": {"paths": ["$OUT/0.tbl", "$OUT/1.tbl", "$OUT/2.tbl", "$OUT/3.tbl"]}
      },
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_partkey;",
          "  decimal(\"|\") l_suppkey;",
          "  decimal(\"|\") n;",
          "  decimal(\"|\".2) price;",
          "  date(\"YYYY-MM-DD\")(\"\\n\") latest;",
          "end"
        ]
      }
    },
    "Few": {
      "type": "reformat",
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") l_partkey;",
          "  decimal(\"|\") l_suppkey;",
          "  decimal(\"|\".2) l_extendedprice;",
          "  date(\"YYYY-MM-DD\")(\"|\") l_shipdate;",
          "end"
        ]
      }
    },
    "Deal": {
      "type": "partition-by-key",
      "parameters": {
        "key": "{l_partkey; l_suppkey}"
      }
    }
  },
  "flows": [
    {"from": "Lineitem.read", "to": "Few.in"},
    {"from": "Few.out", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Sum.in"},
    {"from": "Sum.out", "to": "Result.write"}
  ]
}
