#include "tests/support/Test.h"

class JsonTest : public Test {
    Q_OBJECT

private slots:
    void syntaxErrorNamesLine() {
        VERIFY_CONTAINS(captureError([] { parseJson("{\n\"a\": 1,\n\"b\" 2}"); }), "line 3");
    }

    void limitsNestingDepth() {
        const auto makeNestedArray = [](int depth) -> QByteArray {
            return QByteArray(depth, '[') + QByteArray(depth, ']');
        };
        QVERIFY(parseJson(makeNestedArray(limits::jsonDepth)).is_array());
        VERIFY_CONTAINS(captureError([&] { parseJson(makeNestedArray(limits::jsonDepth + 1)); }), "nested");
        VERIFY_CONTAINS(captureError([&] { parseJson(makeNestedArray(200'000)); }), "nested");
    }

    void limitsObjectKeyCount() {
        const auto makeObject = [](int keyCount) -> QByteArray {
            return '{' + "\"a\": {\"b\": \":\"},"_ba.repeated(keyCount - 1) + "\"a\": 0}";
        };
        QVERIFY(parseJson(makeObject(20'000)).is_object());
        VERIFY_CONTAINS(captureError([&] { parseJson(makeObject(20'001)); }), "more than 20000 keys");
    }

    void depthIgnoresBracketsInStringsAndComments() {
        const QByteArray openBrackets(100, '[');
        QCOMPARE(
            parseJson("[\"\\\"" + openBrackets + "\", /*" + openBrackets + "*/ 1 //" + openBrackets + "\n]").size(),
            2U);
        VERIFY_CONTAINS(captureError([&] { parseJson("[\"\\\\\", /* \" */" + openBrackets); }), "nested");
    }

    void readsByteOrderMarksAndCrlf() {
        QCOMPARE(parseJson("\xef\xbb\xbf[1,\r\n2]"), makeJson("[1, 2]"));
        QCOMPARE(parseJson("\xff\xfe[\0"
                           "1\0]\0"_ba),
                 makeJson("[1]"));
    }

    void formattedJsonRoundTrips() {
        const Json value = makeJson("{'b': [1, -2.5, 1e-7], 'a': [[], [0.1], '[\\n  1,\\n  2\\n]'], 'c': {}}");
        QCOMPARE(parseJson(formatJson(value)), value);
    }
};

CEL_TEST(JsonTest);
#include "JsonTest.moc"
