// The sentences of the catalogue and of the rules, as the package words them. {} stands for a figure.

import type { Translations } from ".";

export const GAME: Translations = {
  Reversi: ["黑白棋", "Реверси"],
  "Flank the other colour's discs to turn them over.": [
    "夹住对方的棋子，把它们翻过来。",
    "Зажимайте чужие фишки, чтобы перевернуть их.",
  ],
  "The usual game: black begins, and more discs wins.": [
    "常规玩法：黑先，子多者胜。",
    "Обычная игра: начинают чёрные, побеждает тот, у кого фишек больше.",
  ],
  "Othello in which white begins.": ["白方先行的奥赛罗。", "Отелло, в котором начинают белые."],
  "Othello in which fewer discs wins.": [
    "子少者胜的奥赛罗。",
    "Отелло, в котором побеждает тот, у кого фишек меньше.",
  ],
  "The board.": ["棋盘。", "Доска."],
  "64 squares, as usual.": ["64 格，常规大小。", "Клеток: 64, как обычно."],
  "{} squares.": ["{} 格。", "Клеток: {}."],
  "How the first four discs stand.": ["开局四子的摆法。", "Как стоят первые четыре фишки."],
  "Each colour on a diagonal.": ["同色棋子斜放。", "Каждый цвет по диагонали."],
  "Each colour on a row.": ["同色棋子并排。", "Каждый цвет в ряд."],
  "The colour that begins.": ["先行方。", "Кто начинает."],
  "Black begins.": ["黑先。", "Начинают чёрные."],
  "White begins.": ["白先。", "Начинают белые."],
  "What wins.": ["获胜条件。", "Условие победы."],
  "When neither side can move, the one with more discs wins.": [
    "双方都无棋可下时，子多者胜。",
    "Когда ходов нет ни у кого, побеждает тот, у кого фишек больше.",
  ],
  "When neither side can move, the one with fewer discs wins.": [
    "双方都无棋可下时，子少者胜。",
    "Когда ходов нет ни у кого, побеждает тот, у кого фишек меньше.",
  ],
  "Place a disc so that it and another of yours flank a straight run of the other colour. Every such run turns over.":
    [
      "落子时须与己方另一子夹住一条直线上相连的对方棋子，被夹住的棋子全部翻面。",
      "Ставьте фишку так, чтобы между ней и другой вашей оказался сплошной ряд чужих. Все такие ряды переворачиваются.",
    ],
  "A player who has no such move passes.": [
    "无处可下的一方跳过一手。",
    "У кого нет такого хода, тот пропускает ход.",
  ],

  Gomoku: ["五子棋", "Гомоку"],
  "Make five in a row.": ["把五子连成一线。", "Постройте пять в ряд."],
  "Five or more in a row wins, on 15x15.": [
    "15×15 棋盘，五子或更多相连即胜。",
    "Побеждают пять и более в ряд, на доске 15×15.",
  ],
  "Freestyle on 10x10, by custom in red and black.": [
    "10×10 无禁手，习惯上用红黑两色。",
    "Свободные правила на доске 10×10, по традиции красным и чёрным.",
  ],
  "Exactly five wins; six or more does nothing.": [
    "恰好五连获胜，长连不算。",
    "Побеждают ровно пять; шесть и более не считаются.",
  ],
  "Black may not make a double three, a double four or six.": [
    "黑方有三三、四四和长连禁手。",
    "Чёрным запрещены вилки 3×3, 4×4 и длинный ряд.",
  ],
  "Exactly five wins, unless both ends are blocked.": [
    "恰好五连获胜，两端被堵则不算。",
    "Побеждают ровно пять, если ряд не закрыт с обеих сторон.",
  ],
  "Exactly five wins, and nobody may make a double three.": [
    "恰好五连获胜，双方都禁三三。",
    "Побеждают ровно пять; вилка 3×3 запрещена обоим.",
  ],
  "What wins and what is forbidden.": ["胜负与禁手。", "Что побеждает и что запрещено."],
  "Five or more in a row wins.": ["五子或更多相连即胜。", "Побеждают пять и более в ряд."],
  "Exactly five in a row wins. A longer run does nothing.": [
    "恰好五连获胜，长连不算。",
    "Побеждают ровно пять в ряд. Более длинный ряд не считается.",
  ],
  "Five in a row wins, and for white more does too. Black may not make two open threes, two fours, or six in a row, unless the stone makes five.":
    [
      "五连获胜，白方长连也算胜。黑方不得走出双活三、双四或长连，除非该子同时成五。",
      "Побеждают пять в ряд, а у белых и больше. Чёрным нельзя строить две открытые тройки, две четвёрки или шесть в ряд, если только ход не даёт пятёрку.",
    ],
  "Exactly five in a row wins, unless the other colour blocks both ends.": [
    "恰好五连获胜，两端都被对方堵住则不算。",
    "Побеждают ровно пять в ряд, если соперник не закрыл оба конца.",
  ],
  "Five in a row wins unless the other colour blocks both ends. Six or more always wins.": [
    "五连获胜，两端都被对方堵住则不算。六连及以上总是获胜。",
    "Пять в ряд побеждают, если соперник не закрыл оба конца. Шесть и более побеждают всегда.",
  ],
  "Exactly five in a row wins. Nobody may make two open threes with one stone.": [
    "恰好五连获胜。双方都不得一子走出两个活三。",
    "Побеждают ровно пять в ряд. Никому нельзя строить одним камнем две открытые тройки.",
  ],
  "The board, 5 to 26 points a side, such as 15 or 15x20.": [
    "棋盘，每边 5 至 26 路，如 15 或 15x20。",
    "Доска со стороной от 5 до 26, например 15 или 15x20.",
  ],
  "{} or more in a row wins.": ["{} 子或更多相连即胜。", "Побеждают {} и более в ряд."],
  "Exactly {} in a row wins. A longer run does nothing.": [
    "恰好 {} 连获胜，长连不算。",
    "Побеждают ровно {} в ряд. Более длинный ряд не считается.",
  ],
  "How many in a row win, from 3 up. Any but 5 needs freestyle or standard.": [
    "几子相连获胜，至少 3。不是 5 时须用无禁手或标准规则。",
    "Сколько камней в ряд побеждают, от 3. Не 5 можно только по свободным или стандартным правилам.",
  ],
  "How the stones are shown.": ["棋子的颜色。", "Цвета камней."],
  "Black begins, against white.": ["黑先，对白。", "Чёрные начинают против белых."],
  "Red begins, against black.": ["红先，对黑。", "Красные начинают против чёрных."],
  "The rule that evens out the first move.": [
    "平衡先手的开局规则。",
    "Дебютное правило, уравнивающее шансы.",
  ],
  "No opening rule.": ["自由开局。", "Без дебютного правила."],
  "Move 1 is at the centre, and move 3 outside the central {}.": [
    "第 1 手下在天元，第 3 手下在中央 {} 之外。",
    "Первый ход в центр, третий за пределы центрального квадрата {}.",
  ],
  "One player places a black stone, and the other picks a colour.": [
    "一方下一颗黑子，另一方选择颜色。",
    "Один ставит чёрный камень, другой выбирает цвет.",
  ],
  "One player places three stones, and the other picks a colour.": [
    "一方摆三子，另一方选择颜色。",
    "Один ставит три камня, другой выбирает цвет.",
  ],
  "One player places three stones. The other picks a colour, or adds two stones and lets the first pick.":
    [
      "一方摆三子。另一方选择颜色，或再摆两子交由对方选择。",
      "Один ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор первому.",
    ],
  "After three stones the other player may swap. Black offers two fifth moves, and white keeps one.":
    [
      "三手后对方可交换。黑方第五手给出两个打点，白方留下一个。",
      "После трёх камней соперник может сменить цвет. Чёрные предлагают два пятых хода, белые оставляют один.",
    ],
  "Like rif, but the opener says how many fifth moves black will offer.": [
    "同 rif，但由开局方声明第五手的打点数。",
    "Как rif, но начинающий объявляет, сколько пятых ходов предложат чёрные.",
  ],
  "Like rif, but move 4 comes with the number of fifth moves, up to 8, and another chance to swap.":
    [
      "同 rif，但第 4 手时声明打点数（至多 8 个），并可再次交换。",
      "Как rif, но с четвёртым ходом объявляют число пятых, до 8, и можно ещё раз сменить цвет.",
    ],
  "A swap is possible after each of the first five stones, or black offers ten fifth moves.": [
    "前五手每手之后都可交换，或由黑方给出十个第五手打点。",
    "Сменить цвет можно после каждого из первых пяти камней, либо чёрные предлагают десять пятых ходов.",
  ],
  "What comes of a forbidden move.": ["禁手的后果。", "Что бывает за запрещённый ход."],
  "A forbidden move is refused.": ["禁手点不能落子。", "Запрещённый ход не принимается."],
  "A forbidden move loses the game.": ["走出禁手即判负。", "Запрещённый ход ведёт к поражению."],
  "When a player may pass.": ["何时可以停一手。", "Когда можно пасовать."],
  "Only a player who has no legal point passes.": [
    "只有无处可下时才停一手。",
    "Пасует только тот, кому некуда ходить.",
  ],
  "After the opening a player may pass. Two passes in a row draw.": [
    "开局之后可以停一手。连续两次停着为和棋。",
    "После дебюта можно пасовать. Два паса подряд дают ничью.",
  ],
  "A player may pass even in the first three moves. Two passes in a row draw.": [
    "前三手也可以停一手。连续两次停着为和棋。",
    "Пасовать можно даже в первые три хода. Два паса подряд дают ничью.",
  ],
  "The number of moves that draws the game, or none.": [
    "判和的手数，不限则填 none。",
    "Число ходов до ничьей или none.",
  ],
  "Take turns to place a stone on an empty point. A row runs across, down or diagonally.": [
    "双方轮流在空点落子。横、竖、斜都可以连线。",
    "По очереди ставьте камни на свободные пункты. Ряд идёт по горизонтали, вертикали или диагонали.",
  ],
  "The game is drawn after {} moves.": ["下满 {} 手为和棋。", "После хода {} объявляется ничья."],

  "Bombing planes": ["炸飞机", "Самолёты"],
  "Find the heads of the hidden planes.": [
    "找出隐藏飞机的机头。",
    "Найдите кабины спрятанных самолётов.",
  ],
  "Three planes of ten cells on 10x10.": [
    "10×10 方格，三架飞机，每架十格。",
    "Три самолёта по десять клеток на поле 10×10.",
  ],
  "The sheet, 1 to 26 cells a side, such as 10 or 12x8.": [
    "方格纸，每边 1 至 26 格，如 10 或 12x8。",
    "Поле со стороной от 1 до 26, например 10 или 12x8.",
  ],
  "The number of planes a side, 1 to 64.": [
    "每方的飞机数，1 至 64。",
    "Число самолётов у каждого, от 1 до 64.",
  ],
  "The plane's rows, parted by /, with H for the head, x for the body and . for a gap.": [
    "飞机的各行，用 / 分隔：H 为机头，x 为机身，. 为空格。",
    "Ряды самолёта через /, где H — кабина, x — корпус, точка — пусто.",
  ],
  "What a kill shows.": ["击毁后显示什么。", "Что видно, когда самолёт сбит."],
  "A kill shows nothing else, and the body still answers hurt.": [
    "击毁后不显示其余部分，炸到机身仍报“伤”。",
    "Сбитый самолёт не открывается, а его корпус по-прежнему отвечает «ранен».",
  ],
  "A kill shows the whole plane.": ["击毁后显示整架飞机。", "Сбитый самолёт открывается целиком."],
  "What becomes of a second shot at a cell.": [
    "重复攻击同一格的后果。",
    "Что бывает при повторном выстреле в клетку.",
  ],
  "A second shot at a cell is refused.": [
    "不能重复攻击同一格。",
    "Повторный выстрел не принимается.",
  ],
  "A second shot at a cell is allowed, and wasted.": [
    "可以重复攻击同一格，但白白浪费一次。",
    "Повторный выстрел разрешён и пропадает зря.",
  ],
  "Whether the player who did not begin gets a last shot.": [
    "后手方是否有最后一击。",
    "Получает ли второй игрок последний выстрел.",
  ],
  "The players take one bomb each, and whoever first kills every plane wins.": [
    "双方轮流投弹，先击毁全部飞机者胜。",
    "Игроки бросают по одной бомбе. Побеждает тот, кто первым собьёт все самолёты.",
  ],
  "The players take one bomb each, and whoever first kills every plane wins. Finishing in the same round draws.":
    [
      "双方轮流投弹，先击毁全部飞机者胜。同一轮完成则为平局。",
      "Игроки бросают по одной бомбе. Побеждает тот, кто первым собьёт все самолёты. Если оба успели в одном круге, это ничья.",
    ],
  "Planes hidden: {}. Each points up, right, down or left. They may touch, but not overlap.": [
    "藏有 {} 架飞机，机头可朝上下左右。飞机可以相邻，但不能重叠。",
    "Спрятано самолётов: {}. Каждый смотрит вверх, вправо, вниз или влево. Они могут касаться, но не перекрываться.",
  ],
  "A bomb is answered miss, hurt for a plane's body, or kill for its head.": [
    "没炸到报“空”，炸到机身报“伤”，炸到机头报“毁”。",
    "Ответ на бомбу: «мимо», «ранен» за корпус или «сбит» за кабину.",
  ],
  "Kill every plane with as few bombs as you can.": [
    "用尽量少的炸弹击毁全部飞机。",
    "Сбейте все самолёты, потратив как можно меньше бомб.",
  ],

  "Sea battle": ["海战棋", "Морской бой"],
  "Sink the hidden fleet.": ["击沉隐藏的舰队。", "Потопите спрятанный флот."],
  "Ten ships that may not touch. A hit earns another shot.": [
    "十艘互不相邻的军舰，命中可再开一炮。",
    "Десять кораблей, которые не касаются друг друга. Попал — стреляй ещё.",
  ],
  "The Russian game with five ships.": [
    "只有五艘军舰的俄式玩法。",
    "Русские правила с пятью кораблями.",
  ],
  "Five ships that may touch, and one shot each.": [
    "五艘军舰，可以相邻，每回合一炮。",
    "Пять кораблей, которые могут касаться; по одному выстрелу за ход.",
  ],
  "The American game with a shot for each of your ships afloat.": [
    "美式玩法，己方每剩一艘军舰就开一炮。",
    "Американские правила, по выстрелу за каждый ваш корабль на плаву.",
  ],
  "The ships' lengths, such as 4,3,3,2.": [
    "各舰的长度，如 4,3,3,2。",
    "Длины кораблей, например 4,3,3,2.",
  ],
  "How near two ships may lie.": ["两艘军舰可以靠多近。", "Как близко могут стоять корабли."],
  "Ships may not touch, even at a corner.": [
    "军舰不能相邻，斜角相接也不行。",
    "Корабли не могут касаться даже углами.",
  ],
  "Ships may touch at a corner, but not along a side.": [
    "军舰可以斜角相接，但不能贴边。",
    "Корабли могут касаться углами, но не бортами.",
  ],
  "Ships may touch.": ["军舰可以相邻。", "Корабли могут касаться."],
  "Who shoots next.": ["下一炮由谁开。", "Кто стреляет следующим."],
  "The players take one shot each.": ["双方轮流各开一炮。", "Игроки стреляют по очереди."],
  "A hit earns another shot.": ["命中可再开一炮。", "Попадание даёт ещё один выстрел."],
  "A turn is a shot for each of your ships afloat, all called before any is answered.": [
    "每回合己方每剩一艘军舰就开一炮，全部报完后才公布结果。",
    "За ход даётся по выстрелу на каждый ваш корабль на плаву; ответы звучат после всего залпа.",
  ],
  "What a sinking tells.": ["击沉后告知什么。", "Что сообщают о потопленном корабле."],
  "A sinking tells the ship's length.": [
    "击沉后告知军舰的长度。",
    "Сообщают длину потопленного корабля.",
  ],
  "A sinking shows the ship's cells.": [
    "击沉后显示军舰所在的格子。",
    "Потопленный корабль открывается целиком.",
  ],
  "Ships of {} cells lie hidden, across or down.": [
    "藏有长度为 {} 的军舰，横放或竖放。",
    "По горизонтали или вертикали спрятаны корабли длиной {}.",
  ],
  "A shot is answered miss, hit, or sunk with the ship's length.": [
    "每一炮的结果是“空”“命中”，或“击沉”并报出舰长。",
    "Ответ на выстрел: «мимо», «попал» или «убит» с длиной корабля.",
  ],
  "Sink every ship with as few shots as you can.": [
    "用尽量少的炮弹击沉全部军舰。",
    "Потопите все корабли за как можно меньшее число выстрелов.",
  ],
  "Whoever first sinks every ship wins.": [
    "先击沉全部军舰者胜。",
    "Побеждает тот, кто первым потопит все корабли.",
  ],
};
