// expect: slow carries-scores
function predictTheWinner(a) {
    const wins = (i, j, lead, first) => i > j ? lead >= 0 : first
        ? wins(i + 1, j, lead + a[i], false) || wins(i, j - 1, lead + a[j], false)
        : wins(i + 1, j, lead - a[i], true) && wins(i, j - 1, lead - a[j], true);
    return wins(0, a.length - 1, 0, true);
}
