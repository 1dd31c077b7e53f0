#include "runtime/file_store.hpp"

#include "base/os/machine.hpp"
#include "document/json/json.hpp"
#include "project/former_names.hpp"
#include "runtime/saves/save_slots.hpp"
#include "runtime/saves/stored_references.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path user_game_file(std::string name, std::string_view extension) {
    std::ranges::replace_if(name, [](char letter) { return letter == '/' || letter == '\0'; }, '_');
    const fs::path folder = os::user_data_folder();
    return folder.empty() ? folder : folder / "tenon/games" / concat(name, extension);
}

}  // namespace

Store& World::store() const {
    return required_service<Store>(*this);
}

fs::path store_file_of(const Project& project) {
    return user_game_file(project.store_name(), ".json");
}

fs::path log_file_of(const Project& project) {
    return user_game_file(project.name(), ".log");
}

Result<> carry_store_over_rename(const Project& project) {
    const fs::path file = store_file_of(project);
    if (file.empty() || !project.store_goes_by_name()) {
        return {};
    }
    const Id game = project.start_scene().id.value_or(id_from_text(project.root().native()));
    const fs::path note = file.parent_path() / "names" / spell_id(game);
    const Result<std::string> last_name = read_file(note);
    if (last_name == project.name()) {
        return {};
    }
    Result<> copied;
    for (const std::string& name : last_name ? std::vector{*last_name} : former_names(project)) {
        if (const Result<std::string> saved = read_file(user_game_file(name, ".json"));
            saved && !stamp_of(file)) {
            copied = write_file(file, *saved);
        }
        if (const fs::path games = saves_folder_for(user_game_file(name, ".json"));
            stamp_of(games) && !stamp_of(saves_folder_for(file))) {
            std::error_code error;
            fs::copy(games, saves_folder_for(file), error);
            copied = error ? fail(concat("cannot copy the saved games: ", error.message()), games) : copied;
        }
    }
    return copied.and_then([&] { return write_file(note, project.name()); });
}

FileStore::FileStore(LiveWorld& world, fs::path file, const Value& values)
    : world_(&world), file_(std::move(file)) {
    assign(values);
    world.services().install<Store>(this);
    if (!file_.empty() && stamp_of(file_)) {
        load();
    }
}

FileStore::~FileStore() {
    save();
    world_->services().install<Store>(nullptr);
}

void FileStore::load() {
    Result<ParsedJson> json = read_tenon_file(file_);
    if (json && !json->value["store"].is_object()) {
        json = fail(R"(it should hold an object named "store")", file_);
    }
    if (json) {
        assign(json->value["store"]);
        return;
    }
    // Copy the file instead of moving it. It may be from a newer version of the game, or have been named by
    // mistake, so it should stay until something is stored.
    const fs::path aside =
        concat(file_.native(), '.', to_string(id_from_text(read_file(file_).value_or(""))), ".bad");
    std::error_code error;
    fs::copy_file(file_, aside, fs::copy_options::skip_existing, error);
    json.error().message =
        concat("starting with empty save data, because ", json.error().message,
               error ? "; nothing will be saved" : "; a copy is kept as " + aside.filename().string());
    world_->log().report(json.error());
    if (error) {
        file_.clear();
    }
}

void FileStore::assign(const Value& values) {
    values_.clear();
    for (const Member& each : values.members()) {
        values_.emplace_hint(values_.end(), each.name(), each.value);
    }
}

std::vector<std::string> FileStore::keys() const {
    return {std::from_range, std::views::keys(values_)};
}

const Value& FileStore::value_of(std::string_view key) const {
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : absent_value;
}

Value FileStore::values() const {
    std::vector<Member> members;
    members.reserve(values_.size());
    for (const auto& [key, value] : values_) {
        members.emplace_back(Value::string(key), value);
    }
    return Value::object(members);
}

void FileStore::put(std::string_view key, const Value& value) {
    if (value == value_of(key)) {
        return;
    }
    if (value) {
        values_.insert_or_assign(std::string{key}, value);
    } else {
        values_.erase(values_.find(key));
    }
    changed_ = true;
}

void FileStore::read(std::string_view key, const ValueType& type, void* value) const {
    if (const Value& stored = value_of(key)) {
        load_from_store(*world_, stored, type, value);
    }
}

void FileStore::write(std::string_view key, const ValueType& type, void* value) {
    put_checked(key, save_for_store(*world_, type, value));
}

void FileStore::put_checked(std::string_view key, const Value& saved) {
    if (const Result<ParsedJson> again = parse_json(to_json_line(make_object({{key, saved}})));
        saved && again) {
        put(key, saved);
    } else {
        world_->log().error(
            concat("cannot store ", quote(key), ": ", saved ? again.error().message : "it is not a number"));
    }
}

bool FileStore::save() {
    if (file_.empty() || !changed_) {
        return true;
    }
    const Value content = make_object(
        {{"tenon", Value::number(std::int64_t{format_version})}, {"store", values()}}, Shape::file);
    changed_ = !world_->log().succeeded(write_file(file_, to_json(content)));
    seconds_to_next_save_ = changed_ ? 30 : 1;
    return !changed_;
}

void FileStore::end_frame() {
    seconds_to_next_save_ -= world_->real_frame_seconds();
    if (seconds_to_next_save_ <= 0) {
        save();
    }
}

}  // namespace tenon
