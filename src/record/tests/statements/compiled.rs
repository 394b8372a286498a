use proptest::prelude::*;

use super::{SiteKind, execute, first, is_ended_in_its_endless_loop, parents, runs};
use crate::program::{Language, Source};
use crate::record::shims;

const CPP_SEARCH: &str = r##"#include <iostream>
#include <queue>
#include <string>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define int long long
using namespace std;
int n, dr[] = {0, 1}, dist[2][2];
bool inside(int r, int c) { return r < n && !(c >= n); }
signed main() {
  cin >> n;
  string grid[] = {".#", ".."};
  vector<vector<bool>> seen(n, vector<bool>(n));
  queue<pair<int, int>> q;
  q.push({0, 0});
  while (!q.empty()) {
    auto at = q.front(); q.pop();
    rep(i, 2) {
      int nr = at.first + dr[i], nc = at.second + 1 - dr[i];
      if (!inside(nr, nc)) continue;
      if (grid[nr][nc] == '.' && !seen[nr][nc])
        seen[nr][nc] = true, dist[nr][nc] = dist[at.first][at.second], dist[nr][nc]++, q.push({nr, nc});
    }
  }
  cout << fixed << "#" << n << ' ' << dist[1][1] << endl;
}"##;

#[needs::tools("g++")]
#[test]
fn a_cpp_search_tells_its_tests_and_assignments_among_its_events() {
    let expected = [
        "11 Assign n=2",
        "16 Test `q.empty()` false",
        "16 LoopCondition true",
        "16 Round",
        "17 Assign at=[0, 0]",
        "18 Assign i=0",
        "19 Assign nc=1",
        "9 Enter `bool inside(int r, int c)`",
        "9 Test `c >= n` false c=1 n=2",
        "9 Return r < n && !(c >= n)=true",
        "20 Test `inside(nr, nc)` true nr=0 nc=1",
        "20 Condition false",
        "21 Test `grid[nr][nc] == '.'` false grid[nr][nc]=\"#\" nr=0 nc=1",
        "21 Test `seen[nr][nc]` false seen[nr][nc]=false nr=1 nc=0",
        "22 Assign dist[nr][nc]=1 nr=1 nc=0",
        "22 Call `q.push({nr, nc})` {nr, nc}=[1, 0]",
        "20 Continue",
    ];
    let execution = runs("a.cpp", CPP_SEARCH, "2\n", &expected);
    let push = first(&execution, 22, SiteKind::Call);
    let around = ["grid[nr][nc] == '.' && !seen[nr][nc]", "rep(i, 2)", "while (!q.empty())"];
    assert_eq!(parents(&execution, push), around);
    // The statement comes ahead of what it prints, though it prints before its last operand.
    let (print, end) =
        (first(&execution, 25, SiteKind::Call), execution.statements.iter().nth_back(1));
    assert_eq!(Some(print.events), end.map(|it| it.events));
}

#[needs::tools("javac")]
#[test]
fn a_java_search_tells_its_tests_and_assignments_among_its_events() {
    let text = "import java.util.*;
class Main {
  static class At { int r, c; At(int r, int c) { this.r = r; this.c = c; } }
  static int fuel = 9;
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    boolean[][] seen = new boolean[n][n];
    Queue<At> q = new PriorityQueue<>((a, b) -> a.r - b.r);
    q.add(new At(0, 0));
    search: while (true) {
      At at = q.poll();
      for (int[] step : new int[][] {{-1, 0}, {1, 0}}) {
        int nr = at.r + step[0];
        if (nr == n) break search;
        if (nr < 0 || seen[nr][0]) continue;
        switch (nr) { case 1: fuel--; break; default: fuel -= 2; }
        seen[nr][0] = q.offer(new At(nr, 0));
      }
    }
    System.out.println(fuel > 0 ? fuel : -1);
  }
}";
    let expected = [
        "4 Assign fuel=9",
        "6 Assign n=2",
        "3 Assign this.r=0",
        "9 Call `q.add(new At(0, 0))` new At(0, 0)=[0, 0]",
        "10 Round",
        "11 Assign at=[0, 0]",
        "12 Assign step=[-1, 0]",
        "15 Test `nr < 0` true nr=-1",
        "15 Continue",
        "15 Test `seen[nr][0]` false seen[nr][0]=false nr=1",
        "16 Assign fuel=8",
        "17 Assign seen[nr][0]=true nr=1 0=0",
        "14 Break",
        "20 Condition true",
    ];
    runs("a.java", text, "2\n", &expected);
}

#[needs::tools("g++")]
#[test]
fn a_source_whose_values_cannot_be_handed_on_still_tells_its_conditions() {
    let text = "struct { int r : 4; } at;\nint main() {\n at.r = 2;\n if (at.r > 1) return 0;\n}";
    runs("a.cpp", text, "", &["4 Test `at.r > 1` true", "4 Return 0=0"]);
}

#[needs::tools("g++")]
#[test]
fn an_array_that_is_passed_by_reference_leaves_its_source_recorded() {
    let text = "template <class T> T head(const T (&row)[2]) { return row[0]; }
int main() { int row[2] = {7, 8};
 if (head(row) > 1) return 0; }";
    runs("a.cpp", text, "", &["3 Condition true", "3 Return 0=0"]);
}

#[needs::tools("g++")]
#[test]
fn a_source_that_does_not_build_instrumented_has_no_statements() {
    let text = "#define noted )\nint main(int count, char**) { return count > 1; }";
    assert!(execute("a.cpp", text, "").statements.is_empty());
}

#[needs::tools("g++", "javac")]
#[test]
fn an_endless_loop_is_ended() {
    is_ended_in_its_endless_loop("a.cpp", "volatile int x;\nint main() { for (;;) x = 1; }");
    let text = "class Main { public static void main(String[] args) { while (true); } }";
    is_ended_in_its_endless_loop("a.java", text);
}

const WORDS: &str = "int a q 1 \"s\" ( ) ( ) [ ] { } { } ; ; , = < > ++ -> :: : ? . && ! \n # define \
    if else for while do case return new class struct enum template auto cout << cin >> scanf this @";

proptest! {
    /// A source is instrumented while it is compiled, and so before it is known to be one.
    #[test]
    fn any_text_keeps_its_lines(
        start in prop::sample::select(vec!["", "void f() {", "void f() { x = "]),
        words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..24),
        end in prop::sample::select(vec!["", ";}"]),
    ) {
        let text = format!("{start}{}{end}", words.join(" "));
        for language in [Language::Cpp, Language::Java] {
            let (path, copy) = Default::default();
            let (encoding, modules) = (encoding_rs::UTF_8, Vec::new());
            let source = Source { path, language, text: text.clone(), encoding, copy, modules };
            for (copy, ..) in shims::add_instrumented(&source) {
                prop_assert_eq!(copy.text.matches('\n').count(), text.matches('\n').count());
            }
        }
    }
}
