#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> nums(n);
    for (long long& number : nums) cin >> number;
    throw logic_error("not implemented");  // Your code goes here.
}
