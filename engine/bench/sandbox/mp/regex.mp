{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {"url": "$DATA/orders.tbl"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    },
    "Keep": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "re_index(o_comment, \"(special|final|pending) +[a-z]+s\") > 0"}
    },
    "Match": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.clerk :: re_get_match(in.o_clerk, \"[1-9][0-9]*\");",
          "  out.o_comment :: re_replace(in.o_comment, \"[aeiou]+\", \"_\");",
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
          "  decimal(\"|\") o_orderkey;",
          "  string(\"|\") clerk;",
          "  string(\"\\n\") o_comment;",
          "end"
        ]
      }
    }
  },
  "flows": [
    {"from": "Orders.read", "to": "Keep.in"},
    {"from": "Keep.out", "to": "Match.in"},
    {"from": "Match.out", "to": "Result.write"}
  ]
}
