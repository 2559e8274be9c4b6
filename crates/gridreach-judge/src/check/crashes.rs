//! Why a run crashed, from the system's signal and from what the language's runtime said.

use super::runner::{Crash, End, Run};
use crate::Text;

/// One reason for a crash.
pub(super) struct Cause {
    pub id: &'static str,
    pub name: Text,
    pub hint: Text,
    /// How the runtimes put it on standard error.
    markers: &'static [&'static str],
}

const RECURSION: Cause = Cause {
    id: "deep-recursion",
    name: Text("recursion too deep", "재귀가 너무 깊음"),
    hint: Text(
        "The recursion went deeper than the language allows. Does every call come nearer to an end? If so, use a stack of your own, or raise the language's limit.",
        "재귀가 허용된 깊이를 넘었습니다. 호출할 때마다 종료 조건에 가까워지나요? 그렇다면 스택을 직접 쓰거나 재귀 한도를 늘려 보세요.",
    ),
    markers: &[
        "RecursionError",
        "StackOverflow",
        "Maximum call stack",
        "stack overflow",
        "overflowed its stack",
    ],
};

const DIVISION: Cause = Cause {
    id: "division-by-zero",
    name: Text("division by zero", "0으로 나눔"),
    hint: Text(
        "The program divided by zero, or took a remainder by it. Which divisor can be 0 on this input?",
        "0으로 나누거나 0으로 나눈 나머지를 구했습니다. 이 입력에서 0이 될 수 있는 값은 무엇인가요?",
    ),
    markers: &[
        "ZeroDivisionError",
        "/ by zero",
        "divide by zero",
        "DivideByZero",
        "divisor of zero",
    ],
};

const BAD_ACCESS: Cause = Cause {
    id: "bad-access",
    name: Text("invalid memory access", "잘못된 메모리 접근"),
    hint: Text(
        "The program used memory that is not its own. The usual causes are an index outside an array, an empty container, a recursion that goes too deep, and a function that lacks its return.",
        "허용되지 않은 메모리에 접근했습니다. 배열 범위를 벗어난 인덱스, 빈 컨테이너, 너무 깊은 재귀, return이 빠진 함수가 흔한 원인입니다.",
    ),
    markers: &[
        "stack smashing",
        "double free",
        "free(): invalid",
        "malloc(): ",
        "corrupted size",
        "munmap_chunk",
    ],
};

static CAUSES: [Cause; 11] = [
    RECURSION,
    DIVISION,
    BAD_ACCESS,
    Cause {
        id: "index-out-of-range",
        name: Text("index out of range", "인덱스가 범위를 벗어남"),
        hint: Text(
            "An index lies outside its array, or an item was taken from an empty one. Follow this input to the line that fails, and compare the index with the size.",
            "인덱스가 배열의 범위를 벗어났거나 빈 곳에서 값을 꺼냈습니다. 이 입력으로 오류가 난 줄까지 따라가며 인덱스와 크기를 비교해 보세요.",
        ),
        markers: &[
            "IndexError",
            "IndexOutOfBounds",
            "IndexOutOfRange",
            "index out of",
            "Index out of",
            "out_of_range",
        ],
    },
    Cause {
        id: "input-exhausted",
        name: Text("read past the end of the input", "입력이 끝난 뒤에 더 읽음"),
        hint: Text(
            "The program read on after the input had ended. Compare what it reads with the input's format.",
            "입력이 끝났는데 더 읽으려고 했습니다. 읽는 순서와 개수를 입력 형식과 비교해 보세요.",
        ),
        markers: &["EOFError", "Scanner.throwFor", "No line found"],
    },
    Cause {
        id: "unexpected-text",
        name: Text("a value has another form than expected", "값의 형식이 예상과 다름"),
        hint: Text(
            "A text was not the number, or had not as many parts, as the program expects. If that happens in reading, compare it with the input's format: order, separators, and the number of lines.",
            "숫자가 아닌 글자를 숫자로 바꾸려 했거나 값의 개수가 예상과 다릅니다. 입력을 읽다가 난 오류라면 순서, 구분 문자, 줄 수를 입력 형식과 비교해 보세요.",
        ),
        markers: &[
            "invalid literal for",
            "values to unpack",
            "FormatException",
            "InputMismatch",
            "ParseIntError",
            "StringTokenizer.nextToken",
        ],
    },
    Cause {
        id: "missing-value",
        name: Text("a value is missing", "값이 없음"),
        hint: Text(
            "The program used a value that is not there: null, None, or an item that was never stored. Where does it come from on this input?",
            "없는 값(null, None 또는 넣은 적 없는 항목)을 사용했습니다. 이 입력에서 그 값은 어디에서 오나요?",
        ),
        markers: &[
            "NullPointer",
            "NullReference",
            "'NoneType'",
            "KeyError",
            "properties of undefined",
            "on a `None` value",
            "found nil",
            "nil pointer",
        ],
    },
    Cause {
        id: "empty-collection",
        name: Text("a collection is empty", "비어 있는 목록을 사용함"),
        hint: Text(
            "The program asked an empty list for its least, greatest or next item. On this input there is none.",
            "비어 있는 목록에서 최솟값, 최댓값 또는 다음 항목을 구했습니다. 이 입력에서는 그런 항목이 없습니다.",
        ),
        markers: &["arg is an empty sequence", "iterable argument is empty", "EmptyStackException"],
    },
    Cause {
        id: "undefined-name",
        name: Text("a name is not defined", "정의되지 않은 이름"),
        hint: Text(
            "A name was used before it had a value. Is it misspelt, or set only in a branch that this input does not take?",
            "값을 넣기 전에 이름을 사용했습니다. 철자가 틀렸거나, 이 입력에서는 실행되지 않는 분기에서만 값을 넣고 있지 않나요?",
        ),
        markers: &["NameError", "UnboundLocalError", "ReferenceError"],
    },
    Cause {
        id: "missing-module",
        name: Text("a module is missing", "모듈을 찾을 수 없음"),
        hint: Text(
            "The program imports something that is not installed. A judge takes one file, and offers only the standard library.",
            "설치되지 않은 모듈을 불러옵니다. 채점기는 파일 하나만 받고 표준 라이브러리만 제공합니다.",
        ),
        markers: &["ModuleNotFoundError", "Cannot find module", "ERR_MODULE_NOT_FOUND"],
    },
    Cause {
        id: "missing-file",
        name: Text("a file is missing", "파일을 찾을 수 없음"),
        hint: Text(
            "The program opens a file that only your computer has. A judge gives the input on standard input.",
            "내 컴퓨터에만 있는 파일을 열고 있습니다. 채점기는 입력을 표준 입력으로 줍니다.",
        ),
        markers: &["FileNotFound", "NoSuchFileException", "ENOENT"],
    },
];

pub(super) fn cause(end: &End, errors: &str) -> Option<&'static Cause> {
    let End::Crashed(crash) = end else { return None };
    // Scanner reports a wrong form from the place where it also reports the end of the input.
    let errors = errors.split_inclusive("InputMismatch").next().unwrap_or_default();
    // The exception that ended the program is the last that is named.
    let last_mention =
        |cause: &Cause| cause.markers.iter().filter_map(|marker| errors.rfind(marker)).max();
    let named = CAUSES.iter().filter_map(|cause| Some((last_mention(cause)?, cause)));
    named.max_by_key(|(place, _)| *place).map(|(_, cause)| cause).or(match crash {
        Crash::BadAccess(_) => Some(&BAD_ACCESS),
        Crash::Division(_) => Some(&DIVISION),
        Crash::StackOverflow => Some(&RECURSION),
        _ => None,
    })
}

pub(super) fn overflowed_stack(run: &Run) -> bool {
    cause(&run.end, &run.errors).is_some_and(|cause| cause.id == RECURSION.id)
}
