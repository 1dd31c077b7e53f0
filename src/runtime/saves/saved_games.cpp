#include "runtime/saves/saved_games.hpp"

#include "assets/image.hpp"
#include "base/os/machine.hpp"
#include "document/shape.hpp"
#include "runtime/saves/save_decoder.hpp"
#include "runtime/saves/save_encoder.hpp"
#include "runtime/saves/stored_references.hpp"
#include "world/saving/restore_world.hpp"
#include "world/saving/world_snapshot.hpp"

#include <tenon/text.hpp>

namespace tenon {

Saves& World::saves() const {
    return required_service<Saves>(*this);
}

SavedGames::SavedGames(LiveWorld& world, LevelLoader& levels, RecordedSaves& recorded, Settings settings)
    : world_(&world), levels_(&levels), settings_(std::move(settings)), slots_(settings_.folder, recorded) {
    world.services().install<Saves>(this);
}

SavedGames::~SavedGames() {
    world_->services().install<Saves>(nullptr);
    for (const Write& write : writes_) {
        if (const Result<SaveFile>& written = write.done.get(); !written) {
            world_->log().report(refusal("save", write.slot, written.error().message));
        }
    }
    for (const Request& request : requests_) {
        if (request.is_save) {
            world_->log().report(refusal(
                "save", request.slot, "the game has ended; call save() before quit(), and not in on_stop"));
        }
    }
}

Diagnostic SavedGames::refusal(std::string_view verb, std::string_view slot, std::string_view cause) const {
    return {.message = concat("cannot ", verb, " the game ", quote(slot), ": ", cause),
            .file = SaveSlots::check_name(slot) ? slots_.file_of(slot) : ""};
}

bool SavedGames::accepts(std::string_view verb, std::string_view slot) {
    const Result<> accepted =
        world_->playing() ? SaveSlots::check_name(slot) : fail("the game is not playing");
    if (!accepted) {
        world_->log().report(refusal(verb, slot, accepted.error().message));
    }
    return accepted.has_value();
}

bool SavedGames::save_with(std::string_view slot, const ValueType* type, void* fields) {
    return request_save(slot, type != nullptr ? save_for_store(*world_, *type, fields) : Value{});
}

bool SavedGames::request_save(std::string_view slot, Value fields) {
    if (!accepts("save", slot)) {
        return false;
    }
    if (!requests_.empty() && requests_.back().is_save && requests_.back().slot == slot) {
        requests_.pop_back();
    }
    requests_.push_back({.slot = std::string{slot},
                         .is_save = true,
                         .fields = fields.is_null() ? Value{} : std::move(fields)});
    return true;
}

void SavedGames::read_fields(std::string_view slot, const ValueType& type, void* fields) {
    if (const Value& stored = fields_of(slot)) {
        load_from_store(*world_, stored, type, fields);
    }
}

bool SavedGames::load(std::string_view slot) {
    if (!accepts("load", slot)) {
        return false;
    }
    if (const Value& header = slots_.header(slot);
        !is_about_to_hold(slot) && (!header || header["problem"])) {
        world_->log().report(
            refusal("load", slot, header ? header["problem"].text() : "nothing is saved in that slot"));
        return false;
    }
    if (!requests_.empty() && !requests_.back().is_save) {
        requests_.pop_back();
    }
    requests_.push_back({.slot = std::string{slot}});
    return true;
}

bool SavedGames::remove(std::string_view slot) {
    if (!accepts("delete", slot) || !has(slot)) {
        return false;
    }
    std::erase_if(requests_,
                  [slot](const Request& request) { return request.is_save && request.slot == slot; });
    for (Write& write : writes_) {
        if (write.slot == slot) {
            write.done.wait();
            write.is_removed = true;
        }
    }
    return world_->log().succeeded(slots_.remove(slot).transform_error(
        [&](const Diagnostic& error) { return refusal("delete", slot, error.message); }));
}

bool SavedGames::is_about_to_hold(std::string_view slot) const {
    return std::ranges::any_of(requests_,
                               [slot](const Request& each) { return each.is_save && each.slot == slot; }) ||
           std::ranges::any_of(writes_,
                               [slot](const Write& each) { return !each.is_removed && each.slot == slot; });
}

bool SavedGames::has(std::string_view slot) {
    return is_about_to_hold(slot) || slots_.header(slot);
}

bool SavedGames::saving() const {
    return !writes_.empty() || std::ranges::any_of(requests_, &Request::is_save);
}

std::vector<SaveSlot> SavedGames::slots() {
    const auto time_of = [this](const std::string& name) {
        return slots_.header(name)["time"].as_double().value_or(0);
    };
    std::vector<std::string> names = slots_.names();
    std::ranges::stable_sort(names, std::greater{}, time_of);
    std::vector<SaveSlot> listed;
    listed.reserve(names.size());
    for (const std::string& name : names) {
        const Value& header = slots_.header(name);
        listed.push_back({.name = name,
                          .time = static_cast<std::int64_t>(std::clamp(time_of(name), 0.0, 1e15)),
                          .date = std::string{header["date"].text()},
                          .play_time = header["play_time"].as_double().value_or(0),
                          .thumbnail = {{.path = concat(thumbnail_prefix, name)}},
                          .problem = header["problem"] ? std::optional<std::string>{header["problem"].text()}
                                                       : std::nullopt});
    }
    return listed;
}

std::vector<Value> SavedGames::end_frame(const std::vector<Value>* recorded, bool waits) {
    std::vector<Value> outcomes;
    const auto announce_writes = [&] {
        while (!writes_.empty()) {
            const bool is_recorded = recorded != nullptr && outcomes.size() < recorded->size();
            const bool is_done =
                recorded == nullptr &&
                writes_.front().done.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
            if (!waits && !is_recorded && !is_done) {
                return;
            }
            outcomes.push_back(
                announce_oldest_write(is_recorded ? (*recorded)[outcomes.size()] : absent_value));
        }
    };
    // Requests that come from the events below wait for the next frame.
    for (std::size_t left = requests_.size(); left > 0 && !requests_.empty(); --left) {
        // A load waits for the writes before it. It must not wait in a frame in which a replay would not.
        if (!requests_.front().is_save && waits) {
            announce_writes();
        }
        if (requests_.empty() || (!requests_.front().is_save && !writes_.empty())) {
            break;
        }
        const Request request = std::move(requests_.front());
        requests_.pop_front();
        request.is_save ? begin_write(request) : load_now(request.slot);
    }
    announce_writes();
    return outcomes;
}

std::function<Result<Value>()> SavedGames::capture() {
    world_->emit(SaveBegan{});
    const auto snapshot = std::make_shared<WorldSnapshot>(*world_);
    world_->emit(SaveCaptured{});
    for (const UnsavedWork& work : snapshot->unsaved) {
        if (settings_.reports_unsaved_work && reported_.insert(work.message).second) {
            world_->calls().report_at(work.severity, work.entity, work.location, work.message);
        }
    }
    // The world's asset library is not thread-safe.
    const auto assets = std::make_shared<AssetLibrary>(world_->assets().root());
    assets->use_types(world_->registry().asset_types());
    assets->adopt_prefabs(world_->assets());
    return [snapshot, assets, registry = world_->shared_registry(), level_loads = levels_->pending_loads()] {
        return snapshot->finish().and_then([&](SavedWorld saved) {
            saved.level_loads = level_loads;
            return encode_saved_game(saved, *assets, *registry);
        });
    };
}

void SavedGames::begin_write(const Request& request) {
    // Each copy takes memory, so a game that saves faster than the disk can write has to wait.
    if (constexpr std::size_t most_queued = 4; writes_.size() >= most_queued) {
        writes_[writes_.size() - most_queued].done.wait();
    }
    const auto now = std::chrono::system_clock::now();
    const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(now.time_since_epoch());
    const Value header =
        make_object({{"time", Value::number(static_cast<double>(milliseconds.count()) / 1000)},
                     {"date", Value::string(os::local_date_and_time(now))},
                     {"fields", request.fields}});
    Image picture =
        render_thumbnail ? render_thumbnail({.width = 320, .height = 180}).value_or(Image{}) : Image{};
    auto write =
        [encode = capture(), header, picture = std::move(picture), file = slots_.file_of(request.slot),
         previous = writes_.empty() ? std::shared_future<Result<SaveFile>>{} : writes_.back().done] mutable {
            if (previous.valid()) {
                std::exchange(previous, {}).wait();
            }
            return std::exchange(encode, {})().and_then([&](const Value& game) {
                return write_save_file(
                    {.game = game,
                     .slot = header,
                     .thumbnail = picture.pixels.empty() ? "" : encode_png(picture).value_or("")},
                    file);
            });
        };
    writes_.push_back(
        {.slot = request.slot, .done = std::async(std::launch::async, std::move(write)).share()});
}

Value SavedGames::announce_oldest_write(const Value& recorded) {
    const Write write = std::move(writes_.front());
    writes_.pop_front();
    Result<SaveFile> written =
        recorded["problem"] ? fail(std::string{recorded["problem"].text()}) : write.done.get();
    if (!written) {
        world_->log().report(refusal("save", write.slot, written.error().message));
        world_->emit(SaveWritten{.slot = write.slot, .error = written.error().message});
        return make_object({{"problem", Value::string(written.error().message)}});
    }
    const Value& moment = recorded ? recorded : written->slot;
    Value outcome = make_object({{"time", moment["time"]}, {"date", moment["date"]}});
    written->slot = with_member(outcome, "fields", written->slot["fields"]);
    if (!write.is_removed) {
        slots_.put(write.slot, *std::move(written));
    }
    world_->emit(SaveWritten{.slot = write.slot});
    return outcome;
}

void SavedGames::load_now(const std::string& slot) {
    const Result<> loaded = (slots_.header(slot) ? slots_.game(slot) : fail("nothing is saved in that slot"))
                                .and_then([&](const Value& game) { return restore(game, slot); });
    if (!loaded) {
        world_->log().report(refusal("load", slot, loaded.error().message));
        world_->emit(SaveLoaded{.slot = slot, .error = loaded.error().message});
    }
}

Result<> SavedGames::save_to(const std::filesystem::path& file) {
    return capture()()
        .and_then([&](const Value& game) { return write_save_file({.game = game}, file); })
        .transform([](const SaveFile&) {});
}

Result<> SavedGames::restore(const Value& game, std::string_view slot) {
    return decode_saved_game(game, *world_, settings_.open_scene).transform([&](const SavedWorld& saved) {
        world_->clear_for_saved_game();
        levels_->replace_pending_loads(saved.level_loads);
        restore_world(*world_, saved);
        world_->emit(SaveLoaded{.slot = std::string{slot}});
    });
}

}  // namespace tenon
