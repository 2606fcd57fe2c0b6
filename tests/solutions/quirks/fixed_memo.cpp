// expect: passed
// says: above the limit
namespace daily {
class Solution486 {
    array<array<int, 21>, 21> known;
    int lead(vector<int>& a, int i, int j);
public:
    bool PredictTheWinner(vector<int>& nums);
};

int Solution486::lead(vector<int>& a, int i, int j) {
    if (i == j) return a[i];
    int& value = known.at(i).at(j);
    if (value == INT_MIN) value = max(a[i] - lead(a, i + 1, j), a[j] - lead(a, i, j - 1));
    return value;
}

bool Solution486::PredictTheWinner(vector<int>& nums) {
    for (auto& row : known) row.fill(INT_MIN);
    cout << nums.size() << endl;
    return lead(nums, 0, nums.size() - 1) >= 0;
}
}
