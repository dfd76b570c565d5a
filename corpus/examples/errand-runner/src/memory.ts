import Database from 'better-sqlite3';

const db = new Database('errands.db');
db.exec('CREATE TABLE IF NOT EXISTS turns (id INTEGER PRIMARY KEY, request TEXT, reply TEXT, rating TEXT)');

export function saveTurn(request: string, reply: string): number {
  return Number(db.prepare('INSERT INTO turns (request, reply) VALUES (?, ?)').run(request, reply).lastInsertRowid);
}

export function saveRating(turn: number, rating: string): void {
  db.prepare('UPDATE turns SET rating = ? WHERE id = ?').run(rating, turn);
}

export function recentTurns(): unknown[] {
  return db.prepare('SELECT request, reply, rating FROM turns ORDER BY id DESC LIMIT 20').all();
}
