// HudPicture.
#include "theme/painting.hpp"

#include <tenon/content.hpp>
#include <tenon/ui/labels.hpp>

namespace tenon::ui {
namespace {

struct PictureBehavior : HudBehaviorOf<HudPicture> {
    static Vec2 pixels_of(const HudPicture& picture) {
        const std::shared_ptr<const Image> image =
            picture.texture ? picture.world().content().image(picture.texture) : nullptr;
        return image != nullptr ? Vec2(image->width, image->height) : Vec2{1};
    }

    [[nodiscard]] HudRole describe(const HudPicture& picture, const HudPart& /*part*/,
                                   HudTraits& traits) const override {
        traits.layout.add(picture.texture);
        return {};
    }

    [[nodiscard]] float content_width(const HudPicture& picture, const HudPart& /*part*/,
                                      HudChildren& /*children*/) const override {
        const Vec2 pixels = picture.size.x > 0 ? Vec2{0, 1} : pixels_of(picture);
        return picture.size.y > 0 ? picture.size.y * pixels.x / pixels.y : pixels.x;
    }

    [[nodiscard]] float content_height(const HudPicture& picture, const HudPart& /*part*/,
                                       HudChildren& /*children*/, float width) const override {
        const Vec2 pixels = picture.size.y > 0 ? Vec2{1, 0} : pixels_of(picture);
        return width * pixels.y / pixels.x;
    }

    void paint(const HudPicture& picture, HudPainter& painter) const override {
        using Fit = HudPicture::Fit;
        HudBox box{.rect = painter.part().rect,
                   .color = picture.color,
                   .corner_radius = picture.corner_radius,
                   .image = picture.texture ? picture.world().content().image(picture.texture) : nullptr};
        if (box.image != nullptr && picture.fit == Fit::nine_slice) {
            paint_nine_slice(painter, box, picture.slices);
            return;
        }
        if (box.image != nullptr && box.rect.size.x > 0 && box.rect.size.y > 0) {
            const Vec2 zoom = box.rect.size / Vec2(box.image->width, box.image->height);
            if (picture.fit == Fit::contain) {
                box.rect = box.rect.inset(box.rect.size * (1.0F - std::min(zoom.x, zoom.y) / zoom) / 2.0F);
            } else if (picture.fit == Fit::cover) {
                box.source = box.source.inset((1.0F - zoom / std::max(zoom.x, zoom.y)) / 2.0F);
            }
        }
        painter.draw(box);
    }
};

TENON_HUD_BEHAVIOR(PictureBehavior);

}  // namespace

void HudPicture::describe(Description<HudPicture>& type) {
    type.icon("image").shelf(Shelf::ui).preset("Picture", "image");
    type.attribute(&HudPicture::size).tooltip("A side of 0 follows from the image.");
    type.attribute(&HudPicture::slices)
        .shown_if("fit", {"nine_slice"})
        .tooltip("The margins that do not stretch, in the image's pixels: left, top, right, bottom.");
    type.attribute(&HudPicture::corner_radius).at_least(0).shown_if("fit", {"contain", "cover", "stretch"});
}

TENON_COMPONENT(HudPicture, "UI/Picture");

}  // namespace tenon::ui
