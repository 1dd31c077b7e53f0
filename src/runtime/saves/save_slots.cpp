#include "runtime/saves/save_slots.hpp"

#include "assets/image.hpp"
#include "document/json/text_encoding.hpp"
#include "document/shape.hpp"

#include <tenon/saves.hpp>
#include <tenon/text.hpp>

#include <charconv>

namespace tenon {
namespace {

/// Writes a character that is special in a path, or in some file system, as `%` and two hex digits.
std::string slot_file_name(std::string_view name) {
    std::string escaped;
    for (const char letter : name) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || std::string_view{R"(%/\:*?"<>|)"}.contains(letter) ||
            (letter == '.' && escaped.empty())) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            escaped += concat('%', digits[code / 16], digits[code % 16]);
        } else {
            escaped += letter;
        }
    }
    return concat(escaped, save_extension);
}

/// Returns nothing for a file that slot_file_name() would not have named.
std::optional<std::string> slot_named_by(const std::filesystem::path& file) {
    const std::string stem = file.stem();
    std::string name;
    for (std::size_t at = 0; at < stem.size(); ++at) {
        unsigned code = static_cast<unsigned char>(stem[at]);
        if (stem[at] == '%' && at + 2 < stem.size()) {
            std::from_chars(&stem[at + 1], &stem[at + 3], code, 16);
            at += 2;
        }
        name += static_cast<char>(code);
    }
    return SaveSlots::check_name(name) && slot_file_name(name) == file.filename() ? std::optional{name}
                                                                                  : std::nullopt;
}

Value problem_value(const Diagnostic& problem) {
    return make_object({{"problem", Value::string(problem.message)}});
}

Value header_of(const SaveFile& save) {
    return with_member(with_member(save.slot, "problem", {}), "play_time", save.game["clock"]["time"]);
}

}  // namespace

std::filesystem::path saves_folder_for(std::filesystem::path store_file) {
    return store_file.empty() ? store_file : store_file.replace_extension(".saves");
}

Result<> SaveSlots::check_name(std::string_view name) {
    if (name.empty() || name.size() > Saves::max_name_length || valid_utf8_prefix(name) != name) {
        return fail(
            concat("the name of a slot must be UTF-8 text of 1 to ", Saves::max_name_length, " bytes"));
    }
    return {};
}

std::filesystem::path SaveSlots::file_of(std::string_view name) const {
    return folder_.empty() ? folder_ : folder_ / slot_file_name(name);
}

void SaveSlots::list_once() {
    if (std::exchange(is_listed_, true)) {
        return;
    }
    if (!folder_.empty()) {
        list_folder();
    }
    for (const auto& [name, header] : recorded_->slots.members()) {
        slots_.try_emplace(std::string{name.text()}, header);
    }
}

void SaveSlots::list_folder() {
    std::vector<Member> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder_, error}; !error && entry != std::default_sentinel;
         entry.increment(error)) {
        const std::optional<std::string> name = slot_named_by(entry->path());
        if (!name || slots_.contains(*name)) {
            continue;
        }
        Result<SaveFile> save = read_save_file(entry->path());
        const Value header = save ? header_of(*save) : problem_value(save.error());
        slots_[*name] = {.header = header, .thumbnail_file = save ? std::move(save->thumbnail) : ""};
        found.emplace_back(Value::string(*name), header);
    }
    sort_members(found, Shape::plain);
    recorded_->slots = found.empty() ? Value{} : Value::object(found);
}

const Value& SaveSlots::header(std::string_view name) {
    list_once();
    const auto slot = slots_.find(name);
    return slot != slots_.end() ? slot->second.header : absent_value;
}

std::vector<std::string> SaveSlots::names() {
    list_once();
    std::vector<std::string> used;
    for (const auto& [name, slot] : slots_) {
        if (slot.header) {
            used.push_back(name);
        }
    }
    return used;
}

Result<Value> SaveSlots::game(std::string_view name) {
    Slot& slot = slots_.find(name)->second;
    if (!slot.game && !folder_.empty()) {
        const Result<SaveFile> save = read_save_file(file_of(name));
        recorded_->games =
            with_member(recorded_->games, name, save ? save->game : problem_value(save.error()));
    }
    slot.game = slot.game ? slot.game : recorded_->games[name];
    if (!slot.game || slot.game["problem"]) {
        return fail(slot.game ? std::string{slot.game["problem"].text()}
                              : "the recording does not hold that saved game");
    }
    return slot.game;
}

std::shared_ptr<const Image> SaveSlots::thumbnail(std::string_view name) {
    static const auto plain = std::make_shared<const Image>(16, 9, Pixel{.r = 40, .g = 44, .b = 52});
    if (!header(name)) {
        return plain;
    }
    Slot& slot = slots_.find(name)->second;
    if (!slot.thumbnail) {
        const Result<Image> decoded = image_extension_of(slot.thumbnail_file) == ".png"
                                          ? decode_image(slot.thumbnail_file)
                                          : fail("it has none");
        slot.thumbnail = decoded ? std::make_shared<const Image>(*decoded) : plain;
    }
    return slot.thumbnail;
}

void SaveSlots::put(std::string_view name, SaveFile save) {
    slots_[std::string{name}] = {
        .header = header_of(save), .game = save.game, .thumbnail_file = std::move(save.thumbnail)};
}

Result<> SaveSlots::remove(std::string_view name) {
    std::error_code error;
    if (!folder_.empty()) {
        std::filesystem::remove(file_of(name), error);
    }
    if (error) {
        return fail(error.message(), file_of(name));
    }
    slots_[std::string{name}] = {};
    return {};
}

}  // namespace tenon
