{
  "format": 1,
  "components": {
    "Input Table": {
      "type": "input-table",
      "phase": 2,
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "select": "select reader, count(*) as loans from loan group by reader order by loans desc, reader limit 3"
      },
      "formats": {
        "read": [
          "record",
          "  string(\"|\") reader;",
          "  decimal(\"\\n\") loans;",
          "end"
        ]
      }
    },
    "Join with DB": {
      "type": "join-with-db",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "select-sql": "select name from reader where reader = :reader",
        "transform": [
          "type query_result_type = record string(\"\") name; end;",
          "",
          "out :: join_with_db(in, row) =",
          "begin",
          "  out.name :: row.name;",
          "  out.loans :: in.loans;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"|\") name;",
          "  decimal(\"\\n\") loans;",
          "end"
        ]
      }
    },
    "Loans": {
      "type": "input-file",
      "phase": 1,
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Output Table": {
      "type": "output-table",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "table": "loan"
      }
    },
    "Readers": {
      "type": "input-file",
      "phase": 1,
      "parameters": {"url": "$AI_SERIAL/readers.dat"},
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Run SQL": {
      "type": "run-sql",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "sql": [
          "drop table if exists loan;",
          "drop table if exists reader;",
          "create table loan (id integer primary key, branch text, reader text, subjects text, days integer);",
          "create table reader (reader text primary key, name text);"
        ]
      }
    },
    "Top three": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/top_three.dat"}
    },
    "Update Table": {
      "type": "update-table",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "insert-sql": "insert into reader values (:reader, :name)",
        "update-sql": "update reader set name = :name where reader = :reader"
      }
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Output Table.write"},
    {"from": "Readers.read", "to": "Update Table.in"},
    {"from": "Input Table.read", "to": "Join with DB.in"},
    {"from": "Join with DB.out", "to": "Top three.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Phases put database work in order, and all of it commits together when the job ends.",
        "The database is a SQLite file, named in db/library.dbc.",
        "A test never connects: test/database.test gives the rows of Input Table and Join with DB, and looks at what reaches them."
      ]
    }
  ],
  "canvas": {
    "Input Table": {"x": 32, "y": 400},
    "Join with DB": {"x": 264, "y": 400},
    "Loans": {"x": 288, "y": 160},
    "Output Table": {"x": 496, "y": 160},
    "Readers": {"x": 288, "y": 248},
    "Run SQL": {"x": 32, "y": 200},
    "Top three": {"x": 496, "y": 400},
    "Update Table": {"x": 496, "y": 248}
  }
}
