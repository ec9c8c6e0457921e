{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Find": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: lookup(\"Orders\", in.l_orderkey).o_custkey;",
          "  out.o_clerk :: lookup(\"Orders\", in.l_orderkey).o_clerk;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_orderkey;",
          "  decimal(\"|\") l_linenumber;",
          "  decimal(\"|\") o_custkey;",
          "  string(\"\\n\") o_clerk;",
          "end"
        ]
      }
    },
    "Orders": {
      "type": "lookup-file",
      "parameters": {"url": "$DATA/orders.tbl", "key": "{o_orderkey}"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Find.in"}, {"from": "Find.out", "to": "Result.write"}]
}
