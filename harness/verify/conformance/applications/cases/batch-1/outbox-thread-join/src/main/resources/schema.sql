create table outbox (id int, sent boolean);
