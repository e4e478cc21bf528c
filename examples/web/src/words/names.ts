// The package's names and codes, in English, Chinese and Russian.

import type { Translations } from ".";

export type Names = Partial<Record<string, readonly [en: string, zh: string, ru: string]>>;

export const PRESETS: Names = {
  othello: ["Othello", "奥赛罗", "Отелло"],
  "white-first": ["White first", "白先", "Белые первыми"],
  anti: ["Anti", "反黑白棋", "Поддавки"],
  freestyle: ["Freestyle", "无禁手", "Свободные"],
  "red-black": ["Red and black", "红黑棋", "Красное и чёрное"],
  standard: ["Standard", "标准", "Стандартные"],
  renju: ["Renju", "连珠", "Рэндзю"],
  caro: ["Caro", "越南式", "Каро"],
  omok: ["Omok", "韩式", "Омок"],
  russian: ["Russian", "俄式", "Русские"],
  beginner: ["Beginner", "入门", "Для новичков"],
  american: ["American", "美式", "Американские"],
  salvo: ["Salvo", "齐射", "Залп"],
};

export const OPTIONS: Names = {
  size: ["size", "尺寸", "размер"],
  centre: ["centre", "开局摆法", "центр"],
  first: ["first", "先行方", "начинают"],
  goal: ["goal", "目标", "цель"],
  variant: ["variant", "规则", "вариант"],
  length: ["in a row", "连子数", "в ряд"],
  opening: ["opening", "开局", "дебют"],
  penalty: ["penalty", "禁手处理", "наказание"],
  passing: ["passing", "停着", "пас"],
  move_limit: ["move limit", "手数上限", "предел ходов"],
  colors: ["colours", "颜色", "цвета"],
  planes: ["planes", "飞机数", "самолёты"],
  shape: ["shape", "形状", "форма"],
  reveal: ["kills shown", "击毁后显示", "показ сбитых"],
  repeats: ["repeats", "重复攻击", "повторы"],
  equal_turns: ["equal turns", "回合均等", "поровну ходов"],
  fleet: ["fleet", "舰队", "флот"],
  touching: ["touching", "相邻", "касание"],
  turns: ["turns", "轮次", "очерёдность"],
  sinking: ["sinking", "击沉告知", "потопление"],
};

export const MARKS: Names = {
  empty: ["empty", "空格", "пусто"],
  black: ["black", "黑", "чёрные"],
  white: ["white", "白", "белые"],
  red: ["red", "红", "красные"],
  yellow: ["yellow", "黄", "жёлтые"],
  blue: ["blue", "蓝", "синие"],
  piece: ["body", "主体", "корпус"],
  head: ["head", "机头", "кабина"],
  called: ["called", "已瞄准", "назван"],
  miss: ["miss", "空", "мимо"],
  hit: ["hit", "命中", "попал"],
  down: ["down", "已摧毁", "уничтожен"],
  water: ["known to be empty", "必为空", "заведомо пусто"],
  shown: ["wreck", "残骸", "обломки"],
  circle: ["circle", "圆圈", "круг"],
  cross: ["cross", "叉", "крест"],
  square: ["square", "方块", "квадрат"],
  triangle: ["triangle", "三角", "треугольник"],
};

/** Answers, and actions that are not on a cell. {} stands for the number that ends the name. */
export const CALLS: Names = {
  ...MARKS,
  hurt: ["hurt", "伤", "ранен"],
  kill: ["kill", "毁", "сбит"],
  sunk: ["sunk", "击沉", "убит"],
  "sunk{}": ["sunk ({})", "击沉（{}）", "убит ({})"],
  repeat: ["repeat", "重复", "повтор"],
  pass: ["pass", "停一手", "пас"],
  "take-black": ["take black", "执黑", "играть чёрными"],
  "take-white": ["take white", "执白", "играть белыми"],
  "add-two": ["add two stones", "再摆两子", "добавить два камня"],
  "offer-ten": ["offer ten moves", "给出十个打点", "предложить десять ходов"],
  "declare-{}": ["declare {}", "声明 {} 个打点", "объявить {}"],
};

export const REASONS: Names = {
  five: ["Five in a row.", "五子连珠。", "Пять в ряд."],
  "in-a-row": ["The row is complete.", "连成一线。", "Ряд построен."],
  forbidden: ["A forbidden move was played.", "走出了禁手。", "Сделан запрещённый ход."],
  "board-full": ["The board is full.", "棋盘已满。", "Доска заполнена."],
  "two-passes": ["Both players passed.", "双方都停了一手。", "Оба игрока спасовали."],
  "move-limit": ["The move limit is reached.", "已到手数上限。", "Достигнут предел ходов."],
  wipeout: ["One colour is gone.", "一方已无棋子。", "Фишек одного цвета не осталось."],
  blocked: ["Neither side can move.", "双方都无棋可下。", "Ходов нет ни у кого."],
  "all-down": ["Every target is down.", "目标全部摧毁。", "Все цели уничтожены."],
  "same-round": ["Both finished in one round.", "双方同一轮完成。", "Оба успели в одном круге."],
  timeout: ["On time.", "一方超时。", "Время истекло."],
  "agreed-draw": ["By agreement.", "双方同意。", "По соглашению."],
  abort: ["It has no result.", "不计胜负。", "Результата нет."],
};

/** How a game ended, as a file states it. */
export const FINISHES: Names = {
  resignation: ["by resignation", "对方认输", "соперник сдался"],
  timeout: ["on time", "对方超时", "по времени"],
  agreement: ["by agreement", "双方同意", "по соглашению"],
  forfeit: ["by forfeit", "对方弃权", "техническая"],
};

/** What a format cannot hold. */
export const LEFT_OUT: Names = {
  moves: ["the moves", "着法", "ходы"],
  variations: ["variations", "变化", "варианты"],
  rules: ["the rules", "规则", "правила"],
  players: ["the players' names", "棋手姓名", "имена игроков"],
  event: ["the event", "赛事", "турнир"],
  date: ["the date", "日期", "дата"],
  result: ["the result", "结果", "итог"],
  ending: ["how the game ended", "结束方式", "как закончилась партия"],
  comments: ["comments", "评注", "комментарии"],
  marks: ["marks", "标记", "пометки"],
  properties: ["other properties", "其他属性", "прочие свойства"],
};

export const RANKS: Translations = {
  Hacker: ["黑客", "Хакер"],
  "Lucky Man": ["幸运儿", "Счастливчик"],
  "General of the Air Force": ["空军五星上将", "Маршал авиации"],
  General: ["上将", "Генерал"],
  "Lieutenant General": ["中将", "Генерал-лейтенант"],
  "Major General": ["少将", "Генерал-майор"],
  "Brigadier General": ["准将", "Бригадный генерал"],
  Colonel: ["上校", "Полковник"],
  "Lieutenant Colonel": ["中校", "Подполковник"],
  Major: ["少校", "Майор"],
  Captain: ["上尉", "Капитан"],
  "First Lieutenant": ["中尉", "Старший лейтенант"],
  "Second Lieutenant": ["少尉", "Лейтенант"],
  "Chief Master Sergeant of the Air Force": ["空军总军士长", "Главный мастер-сержант ВВС"],
  "Command Chief Master Sergeant": ["指挥军士长", "Главный мастер-сержант командования"],
  "Chief Master Sergeant": ["一级军士长", "Главный мастер-сержант"],
  "Senior Master Sergeant": ["二级军士长", "Старший мастер-сержант"],
  "Master Sergeant": ["三级军士长", "Мастер-сержант"],
  "First Sergeant": ["第一军士", "Первый сержант"],
  "Technical Sergeant": ["技术军士", "Техник-сержант"],
  "Staff Sergeant": ["参谋军士", "Штаб-сержант"],
  "Senior Airman": ["资深空军兵", "Старший рядовой авиации"],
  "Airman First Class": ["一等兵", "Рядовой авиации первого класса"],
  Airman: ["二等兵", "Рядовой авиации"],
  "Airman Basic": ["新兵", "Новобранец"],
};
