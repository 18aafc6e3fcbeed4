-- A database as release 1.0 writes it. Every later release has to read it, so this file never changes.
-- The seated guest's token is 32 times "a", and the removed one's 32 times "b".
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
CREATE TABLE tables (code TEXT PRIMARY KEY, used INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO tables VALUES ('K7MQ2XPD', strftime('%s', 'now'), '{"epoch":2,"firstEpoch":1,"guests":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Aya","number":1}],"listed":true,"moves":"e1-f6 l1-k1","nextGuest":3,"opener":1,"phase":"playing","quick":false,"removed":["bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83"],"resigned":[],"rules":"board=diamond15 players=3 king=on stuck=skip finish=first","seats":[{"guest":1,"name":"Aya","standIn":false},{"guest":1,"name":"ゆき","standIn":false},{"cpu":"easy"}],"timer":60,"undone":""}');
