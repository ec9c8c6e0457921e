{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Reckon": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.due :: date_add_months(in.l_shipdate, 3);",
          "  out.reminder :: in.l_commitdate + 45;",
          "  out.days :: date_difference_days(in.l_receiptdate, in.l_shipdate);",
          "  out.weekday :: date_day_of_week(in.l_shipdate);",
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
          "  date(\"YYYY-MM-DD\")(\"|\") due;",
          "  date(\"YYYY-MM-DD\")(\"|\") reminder;",
          "  decimal(\"|\") days;",
          "  decimal(\"\\n\") weekday;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Reckon.in"}, {"from": "Reckon.out", "to": "Result.write"}]
}
