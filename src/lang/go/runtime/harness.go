// Runs a Go solution for `ptw check`; src/diagnose/protocol.rs has the protocol.
// It shares a package with the user's code, so every name has a prefix.
package main

import (
	ptwBufio "bufio"
	ptwFmt "fmt"
	ptwOs "os"
	ptwDebug "runtime/debug"
	ptwStrconv "strconv"
	ptwStrings "strings"
	ptwSyscall "syscall"
)

var ptwReplies = ptwOs.NewFile(4, "replies")

func ptwReply(word, text string) {
	ptwFmt.Fprintln(ptwReplies, word, ptwStrings.ReplaceAll(text, "\n", "\x1f"))
}

func ptwCPUTime() int64 {
	var usage ptwSyscall.Rusage
	ptwSyscall.Getrusage(ptwSyscall.RUSAGE_SELF, &usage)
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func ptwParse(line string) (rows [][]int) {
	for _, part := range ptwStrings.Split(line, ";") {
		words := ptwStrings.Fields(part)[1:]
		row := make([]int, len(words))
		for i, word := range words {
			row[i], _ = ptwStrconv.Atoi(word)
		}
		rows = append(rows, row)
	}
	return rows
}

func ptwAnswer(rows [][]int) {
	defer func() {
		if problem := recover(); problem != nil {
			ptwReply("crash", ptwFmt.Sprintf("panic: %v\n%s", problem, ptwDebug.Stack()))
		}
	}()
	start := ptwCPUTime()
	value := ptwCall(rows)
	ptwReply("answer", ptwFmt.Sprintf("%d %#v", ptwCPUTime()-start, value))
}

func main() {
	cases := ptwBufio.NewReader(ptwOs.NewFile(3, "cases"))
	ptwReply("ready", "")
	for {
		line, err := cases.ReadString('\n')
		if err != nil {
			return
		}
		ptwAnswer(ptwParse(line))
	}
}
