#include "authoring/message_list.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> texts(const MessageList& list, const MessageFilter& filter) {
    std::vector<std::string> texts;
    for (const MessageList::Row& row : list.rows(filter)) {
        texts.push_back(row.message->text);
    }
    return texts;
}

TEST(MessageList, ListsInOrderCollapsesAndFilters) {
    MessageList list{"/game"};
    list.add({.severity = Severity::info, .message = "Tick"});
    list.add({.message = "bad", .file = "/game/a.cpp", .line = 3});
    list.add({.severity = Severity::info, .message = "Tick"});
    EXPECT_THAT(texts(list, {}), ElementsAre("Tick", "a.cpp:3: bad"));
    EXPECT_EQ(list.rows({}).front().message->times, 2);
    EXPECT_THAT(texts(list, {.collapse = false}), ElementsAre("Tick", "a.cpp:3: bad", "Tick"));
    EXPECT_THAT(texts(list, {.text = "tICK"}), ElementsAre("Tick"));
    EXPECT_THAT(texts(list, {.levels = {false, true, true}}), ElementsAre("a.cpp:3: bad"));
}

TEST(MessageList, AFloodIsCountedAndBoundedAndPushesNoErrorOut) {
    MessageList list{"/game"};
    list.add({.message = "the cause"});
    for (int frame = 0; frame < 10'000; ++frame) {
        list.add({.severity = Severity::info, .message = concat("frame ", frame)});
    }
    EXPECT_EQ(list.count(Severity::info), 10'000);
    for (const bool collapse : {true, false}) {
        const std::vector<std::string> rows = texts(list, {.collapse = collapse});
        EXPECT_EQ(rows.size(), MessageList::most_kept + 1);
        EXPECT_EQ(rows.front(), "the cause");
        EXPECT_EQ(rows.back(), "frame 9999");
    }
}

TEST(MessageList, ANewBuildDropsTheErrorsInCodeAndGivesItsNoteANewRow) {
    MessageList list{"/game"};
    const Diagnostic loaded{.severity = Severity::info, .message = "loaded"};
    list.add(loaded);
    for (const std::string name : {"a.cpp", "b.cc", "c.c", "CMakeLists.txt"}) {
        list.add({.message = "typo", .file = "/game/plugins/" + name});
    }
    list.add({.message = "bad value", .file = "/game/a.scene"});
    list.note_new_build();
    list.add(loaded);
    EXPECT_EQ(list.count(Severity::error), 1);
    EXPECT_EQ(list.rows({}).size(), 3);
    EXPECT_EQ(list.rows({}).back().message->text, "loaded");
}

}  // namespace
}  // namespace tenon::testing
