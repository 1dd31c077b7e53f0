// Decodes OpenEXR with its C library, which adds only a third as much to a game's size as the C++ library.
#include "assets/image.hpp"
#include "assets/images/decoders.hpp"

#include <tenon/text.hpp>

#include <openexr.h>

#include <cstring>

namespace tenon {
namespace {

class ExrReader {
public:
    explicit ExrReader(std::string_view bytes) : bytes_(bytes) {}
    ExrReader(const ExrReader&) = delete;
    ExrReader& operator=(const ExrReader&) = delete;

    ~ExrReader() {
        exr_decoding_destroy(context_, &decoder_);
        exr_finish(&context_);
    }

    Result<HdrImage> read(const std::filesystem::path& file) {
        exr_storage_t storage{};
        const exr_attr_chlist_t* channels = nullptr;
        if (!open() || !ok(exr_get_storage(context_, 0, &storage)) ||
            !ok(exr_get_data_window(context_, 0, &window_)) ||
            !ok(exr_get_channels(context_, 0, &channels))) {
            return damaged_image(error_, file);
        }
        if ((storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED) ||
            !choose_channels(*channels)) {
            return fail(
                "the OpenEXR image is deep, subsampled or has no RGB or Y channels; save it as plain RGB",
                file);
        }
        const std::int64_t width = std::int64_t{window_.max.x} - window_.min.x + 1;
        const std::int64_t height = std::int64_t{window_.max.y} - window_.min.y + 1;
        return check_image_size(width, height, file).and_then([&]() -> Result<HdrImage> {
            image_ = {.width = static_cast<int>(width), .height = static_cast<int>(height)};
            image_.pixels.resize(static_cast<std::size_t>(width * height));
            image_.alpha.resize(slots_.contains(layer_ + "A") ? image_.pixels.size() : 0);
            if (!(storage == EXR_STORAGE_TILED ? read_tiles() : read_lines())) {
                return damaged_image(error_, file);
            }
            for (Vec3& pixel : image_.pixels) {
                pixel = slots_.contains(layer_ + "R") ? pixel : Vec3{pixel.r};
                pixel = glm::mix(glm::clamp(pixel, 0.0F, brightest), Vec3{0}, glm::isnan(pixel));
            }
            return std::move(image_);
        });
    }

private:
    // The largest half-precision float, which is the format that GPUs store.
    static constexpr float brightest = 65504;
    static constexpr int alpha_slot = 3;

    bool ok(exr_result_t result) {
        error_ = lower_case(exr_get_default_error_message(result));
        return result == EXR_ERR_SUCCESS;
    }

    bool open() {
        exr_context_initializer_t settings = EXR_DEFAULT_CONTEXT_INITIALIZER;
        settings.user_data = &bytes_;
        settings.error_handler_fn = [](exr_const_context_t, exr_result_t, const char*) {};
        settings.size_fn = [](exr_const_context_t, void* bytes) -> std::int64_t {
            return std::ssize(*static_cast<std::string_view*>(bytes));
        };
        settings.read_fn = [](exr_const_context_t, void* bytes, void* target, std::uint64_t size,
                              std::uint64_t offset, exr_stream_error_func_ptr_t) {
            const std::string_view all = *static_cast<std::string_view*>(bytes);
            return static_cast<std::int64_t>(
                offset < all.size() ? all.copy(static_cast<char*>(target), size, offset) : 0);
        };
        settings.max_tile_width = settings.max_tile_height = max_image_size;
        return ok(exr_start_read(&context_, "image", &settings));
    }

    /// Selects the unnamed layer, or else the first layer that has colour channels.
    bool choose_channels(const exr_attr_chlist_t& list) {
        const std::span channels{list.entries, static_cast<std::size_t>(list.num_channels)};
        std::vector<std::string> names;
        for (const exr_attr_chlist_entry_t& channel : channels) {
            if (channel.x_sampling != 1 || channel.y_sampling != 1) {
                return false;
            }
            names.emplace_back(channel.name.str);
        }
        const auto layered =
            std::ranges::find_if(names, [](const std::string& name) { return name.ends_with(".R"); });
        if (!std::ranges::contains(names, "R") && layered != names.end()) {
            layer_ = layered->substr(0, layered->size() - 1);
        }
        const bool has_color = std::ranges::contains(names, layer_ + "R");
        for (const auto& [slot, letter] :
             std::views::enumerate(std::string_view{has_color ? "RGBA" : "Y  A"})) {
            if (std::ranges::contains(names, layer_ + letter)) {
                slots_.emplace(layer_ + letter, slot);
            }
        }
        return has_color || slots_.contains("Y");
    }

    bool read_lines() {
        exr_chunk_info_t chunk{};
        for (int y = 0; y < image_.height; y += chunk.height) {
            if (!ok(exr_read_scanline_chunk_info(context_, 0, window_.min.y + y, &chunk)) ||
                !decode(chunk, 0, y)) {
                return false;
            }
        }
        return true;
    }

    bool read_tiles() {
        int width = 0;
        int height = 0;
        if (!ok(exr_get_tile_sizes(context_, 0, 0, 0, &width, &height))) {
            return false;
        }
        for (int row = 0; row * height < image_.height; ++row) {
            for (int column = 0; column * width < image_.width; ++column) {
                if (exr_chunk_info_t chunk{};
                    !ok(exr_read_tile_chunk_info(context_, 0, column, row, 0, 0, &chunk)) ||
                    !decode(chunk, column * width, row * height)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool decode(const exr_chunk_info_t& chunk, int x, int y) {
        if (chunk.height < 1 || chunk.width > image_.width - x || chunk.height > image_.height - y) {
            return ok(EXR_ERR_CORRUPT_CHUNK);
        }
        if (!ok(decoder_.channels == nullptr ? exr_decoding_initialize(context_, 0, &chunk, &decoder_)
                                             : exr_decoding_update(context_, 0, &chunk, &decoder_))) {
            return false;
        }
        const auto first = static_cast<std::size_t>((std::int64_t{y} * image_.width) + x);
        for (exr_coding_channel_info_t& channel :
             std::span{decoder_.channels, static_cast<std::size_t>(decoder_.channel_count)}) {
            const auto slot = slots_.find(channel.channel_name);
            const bool is_alpha = slot != slots_.end() && slot->second == alpha_slot;
            float* const target = slot == slots_.end() ? nullptr
                                  : is_alpha           ? &image_.alpha[first]
                                                       : &image_.pixels[first][slot->second];
            channel.decode_to_ptr = reinterpret_cast<std::uint8_t*>(target);
            channel.user_data_type = EXR_PIXEL_FLOAT;
            channel.user_bytes_per_element = sizeof(float);
            channel.user_pixel_stride = is_alpha ? sizeof(float) : sizeof(Vec3);
            channel.user_line_stride = channel.user_pixel_stride * image_.width;
        }
        return ok(exr_decoding_choose_default_routines(context_, 0, &decoder_)) &&
               ok(exr_decoding_run(context_, 0, &decoder_));
    }

    std::string_view bytes_;
    exr_context_t context_ = nullptr;
    exr_decode_pipeline_t decoder_ = EXR_DECODE_PIPELINE_INITIALIZER;
    exr_attr_box2i_t window_{};
    std::string layer_;
    std::map<std::string, int> slots_;  // Maps a channel's name to its index in a pixel.
    HdrImage image_;
    std::string error_;
};

}  // namespace

Result<HdrImage> decode_exr(std::string_view bytes, const std::filesystem::path& file) {
    return ExrReader{bytes}.read(file);
}

}  // namespace tenon
