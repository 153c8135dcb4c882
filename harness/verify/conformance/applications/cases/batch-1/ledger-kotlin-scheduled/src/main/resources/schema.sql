create table ledger (line int);
