#include "ui/room/RoomForms.h"

#include "core/room/RoomEdits.h"

namespace cel {
namespace {

using DepthSource = Region::DepthSource;

QString tr(const char* text) {
    return FormModel::tr(text);
}

/// The drag range covers the floor's depths; typed values can reach the room's maximum depth.
FormModel::Range getDepthFieldRange(const RoomEditor& editor) {
    const int farthest = editor.room().maxDepth();
    return {0, std::clamp(editor.maps().floor().getDepthAt({}), 255, farthest), 0, farthest};
}

const FormModel::Range scaleFieldRange{5, 200, 1, int(100 * maxActorScale), u"%"_s};

void buildFloorForm(FormModel& form, RoomEditor& editor) {
    const Floor& floor = editor.room().floor;
    form.setTitle(tr("Floor"));
    if (!floor.depthImage.size().isEmpty()) {
        form.addText(tr("Its depths come from an image."));
        return form.addButton({u"floor.ramp"_s, tr("Use a ramp instead")},
                              [&] { editor.edit(tr("Floor ramp"), [](Room& room) { room.floor.depthImage = {}; }); });
    }
    const int maxDepth = editor.room().maxDepth();
    const FormModel::Range range{0, std::min(std::max(255, 2 * editor.room().size().height()), maxDepth), 0, maxDepth};
    const auto addDepthField = [&](const FormModel::Label& label, Floor::DepthReference Floor::* member) {
        form.addInteger(label, (floor.*member).depth, range, [&editor, member](int depth) {
            editor.edit(tr("Floor ramp"), [&](Room& room) { (room.floor.*member).depth = depth; });
        });
    };
    addDepthField({u"floor.far"_s, tr("Far depth"), tr("On the ramp's upper row")}, &Floor::farDepthReference);
    addDepthField({u"floor.near"_s, tr("Near depth"), tr("On the ramp's lower row")}, &Floor::nearDepthReference);
    form.addText(tr("Actors and baselines take their depth from the floor. The floor occludes nothing."));
}

/// Builds the form of the selected region, the walkable area or the floor.
void buildRegionForm(FormModel& form, RoomEditor& editor) {
    const Region* region = editor.region();
    if (editor.actorFocused())
        return;
    if (!region)
        return buildFloorForm(form, editor);
    if (editor.selection().region == RoomEditor::walkableIndex) {
        form.setTitle(tr("Walkable area"));
        return form.addText(tr(
            "Paint or draw where actors can walk, also behind furniture. While it is empty, they can walk anywhere."));
    }
    form.setTitle(tr("Region: %1").arg(region->name));
    const auto makeSetter = [&editor](const QString& label, const std::function<void(Region&, int)>& change) {
        return [&editor, label, change](int value) {
            editor.editRegion(label, [&](Region& edited) { change(edited, value); });
        };
    };
    form.addChoice({u"region.depthFrom"_s, tr("Depth from"),
                    tr("A baseline takes its depth from where the object touches the floor")},
                   {tr("Baseline"), tr("Number"), tr("Ramp"), tr("Painted depths")}, int(region->depthSource),
                   makeSetter(tr("Depth from"), [&](Region& edited, int source) {
                       setDepthSource(edited, DepthSource(source), editor.maps());
                   }));
    const FormModel::Range depthRange = getDepthFieldRange(editor);
    if (region->depthSource == DepthSource::Ramp) {
        form.addInteger({u"region.from"_s, tr("Start depth"), tr("Where the ramp starts")}, region->ramp.from,
                        depthRange,
                        makeSetter(tr("Depth"), [](Region& edited, int depth) { edited.ramp.from = depth; }));
        form.addInteger({u"region.to"_s, tr("End depth"), tr("Where the ramp ends")}, region->ramp.to, depthRange,
                        makeSetter(tr("Depth"), [](Region& edited, int depth) { edited.ramp.to = depth; }));
    } else if (region->depthSource == DepthSource::Baseline) {
        const QLine line = region->baseline;
        const int height = editor.room().size().height();
        form.addInteger({u"region.row"_s, tr("Baseline row"), tr("Actors above this row are drawn behind the region")},
                        line.center().y(), {0, height, -height, 2 * height},
                        makeSetter(tr("Baseline"), [line](Region& edited, int row) {
                            edited.baseline = line.translated(0, row - line.center().y());
                            edited.autoBaseline = false;
                        }));
        form.addSwitch({u"region.atFoot"_s, tr("Auto baseline"), tr("Keeps the baseline level under the lowest pixel")},
                       region->autoBaseline, makeSetter(tr("Baseline"), [](Region& edited, bool on) {
                           edited.autoBaseline = on;
                           updateAutoBaseline(edited);
                       }));
        form.addText(tr("That is depth %1.").arg(formatRegionDepths(*region, editor.maps())));
    } else {
        const bool painted = region->depthSource == DepthSource::Painted;
        form.addInteger({u"region.depth"_s, painted ? tr("Brush depth") : tr("Depth"), tr("Larger is farther")},
                        region->depth, depthRange,
                        makeSetter(tr("Depth"), [](Region& edited, int depth) { edited.depth = depth; }));
    }
    if (!region->cutOutImage.size().isEmpty())
        form.addButton(
            {u"region.dropArt"_s, tr("Convert to mask"), tr("For a layer whose image is already in the background")},
            [&] { editor.editRegion(tr("Convert to mask"), [](Region& edited) { edited.cutOutImage = {}; }); });
}

void buildActorForm(FormModel& form, RoomEditor& editor) {
    if (!editor.actorFocused())
        return;
    const Actor& actor = *editor.actor();
    const auto makeSetter = [&editor](const QString& label, const std::function<void(Actor&, int)>& setter) {
        return [&editor, label, setter](int value) {
            editor.editActor(label, [&](Actor& edited) { setter(edited, value); });
        };
    };
    form.setTitle(tr("Actor: %1").arg(actor.name));
    const std::vector<Sprite>& sprites = editor.store().document().sprites;
    if (const Sprite* sprite = actor.sprite.find(sprites)) {
        const auto skins = sprite->skins | std::views::transform(&SkinImage::name) | std::ranges::to<QStringList>();
        const auto setSkin = [skins](Actor& edited, int index) { edited.skin = ItemReference(skins.value(index)); };
        form.addChoice({u"actor.skin"_s, tr("Skin"), tr("It follows what you paint in the Skin workspace")}, skins,
                       std::max(int(skins.indexOf(actor.skin.name)), 0), makeSetter(tr("Skin"), setSkin));
    } else if (actor.sprite) {
        form.addText(tr("The sprite %1 was removed, so the actor keeps its original frames.").arg(actor.sprite.name));
    }
    const auto names = actor.animations | std::views::transform(&Animation::name) | std::ranges::to<QStringList>();
    if (names.size() > 1) {
        const auto setIdle = [names](Actor& edited, int index) { edited.idleAnimation = names.value(index); };
        const auto setWalk = [names](Actor& edited, int index) { edited.walkAnimation = names.value(index - 1); };
        form.addChoice({u"actor.animation"_s, tr("Idle"), tr("The idle animation")}, names,
                       std::max(int(names.indexOf(actor.idleAnimation)), 0), makeSetter(tr("Animation"), setIdle));
        form.addChoice({u"actor.walk"_s, tr("Walking"),
                        tr("By name takes \"walk left\", \"run up\" and the like for each direction")},
                       QStringList(tr("By name")) + names, int(names.indexOf(actor.walkAnimation)) + 1,
                       makeSetter(tr("Animation"), setWalk));
    }
    form.addSwitch({u"actor.mirrored"_s, tr("Mirrored"), tr("Flips the actor horizontally")}, actor.mirrored,
                   makeSetter(tr("Mirror"), [](Actor& edited, bool on) { edited.mirrored = on; }));
    const int depth = editor.maps().floor().getDepthAt(actor.position);
    form.addChoice({u"actor.depthFrom"_s, tr("Depth from"), tr("Use a number for an actor that sits or flies")},
                   {tr("The floor"), tr("Number")}, int(actor.depth.has_value()),
                   makeSetter(tr("Depth from"), [depth](Actor& edited, bool fixed) {
                       edited.depth = fixed ? std::optional(edited.depth.value_or(depth)) : std::nullopt;
                   }));
    if (actor.depth)
        form.addInteger({u"actor.depth"_s, tr("Depth"), tr("The actor is drawn where its depth is at most the mask's")},
                        *actor.depth, getDepthFieldRange(editor),
                        makeSetter(tr("Depth"), [](Actor& edited, int number) { edited.depth = number; }));
    const double scale = std::max(editor.maps().floor().getScaleAt(actor.position), minActorScale);
    form.addChoice(
        {u"actor.scaleFrom"_s, tr("Scale from"), tr("The floor's scale comes from the two scale references")},
        {tr("The floor"), tr("Number")}, int(actor.scale.has_value()),
        makeSetter(tr("Scale from"), [scale](Actor& edited, bool fixed) {
            edited.scale = fixed ? std::optional(edited.scale.value_or(scale)) : std::nullopt;
        }));
    if (actor.scale)
        form.addInteger({u"actor.scale"_s, tr("Scale"), tr("Scales about the pivot, with nearest-neighbour filtering")},
                        qRound(100 * *actor.scale), scaleFieldRange,
                        makeSetter(tr("Scale"), [](Actor& edited, int percent) { edited.scale = percent / 100.0; }));
    const QSize size = actor.frameSize();
    form.addInteger({u"actor.speed"_s, tr("Speed"), tr("At full size")}, qRound(actor.speed),
                    {1, std::max(4 * size.height(), 100), 1, 100000, tr(" px/s")},
                    makeSetter(tr("Speed"), [](Actor& edited, int speed) { edited.speed = speed; }));
    form.addInteger({u"actor.pivotX"_s, tr("Pivot X"), tr("The point of a frame that stands on the floor")},
                    actor.pivot.x(), {0, size.width(), -4096, 20480, tr(" px")},
                    makeSetter(tr("Pivot"), [](Actor& edited, int x) { edited.pivot.setX(x); }));
    form.addInteger({u"actor.pivotY"_s, tr("Pivot Y"), tr("The point of a frame that stands on the floor")},
                    actor.pivot.y(), {0, size.height(), -4096, 20480, tr(" px")},
                    makeSetter(tr("Pivot"), [](Actor& edited, int y) { edited.pivot.setY(y); }));
    if (!actor.stops.empty())
        form.addButton({u"actor.clearWalk"_s, tr("Clear the path")},
                       [&] { editor.editActor(tr("Clear the path"), [](Actor& edited) { edited.stops.clear(); }); });
}

void buildActorPartForm(FormModel& form, RoomEditor& editor) {
    const int index = editor.selection().part;
    if (!editor.actorFocused() || index < 0)
        return;
    const Actor& actor = *editor.actor();
    const ActorPart& part = actor.parts[index];
    form.setTitle(tr("Part: %1").arg(part.name));
    form.addInteger({u"part.offset"_s, tr("Depth offset"), tr("Below 0 is nearer than the actor")}, part.depthOffset,
                    {-50, 50, -65535, 65535}, [&editor, index](int offset) {
                        editor.editActor(tr("Depth offset"),
                                         [&](Actor& edited) { edited.parts[index].depthOffset = offset; });
                    });
    const int depth = actor.depth.value_or(editor.maps().floor().getDepthAt(actor.position)) + part.depthOffset;
    form.addText(tr("In frame %1 of %2, at depth %3.")
                     .arg(QString::number(part.frame + 1), part.animation, QString::number(depth)));
    const int nextFrame = (part.frame + 1) % int(actor.findAnimation(part.animation).frames.size());
    if (nextFrame != part.frame)
        form.addButton({u"part.copy"_s, tr("Copy to the next frame")}, [&editor, index, nextFrame] {
            editor.editActor(tr("Copy the part"), [&](Actor& edited) {
                edited.parts.emplace_back(ActorPart(edited.parts[index])).frame = nextFrame;
            });
            editor.select(&RoomEditor::SelectionIndices::part, INT_MAX);
        });
}

void buildScaleForm(FormModel& form, RoomEditor& editor) {
    const Floor& floor = editor.room().floor;
    form.setTitle(tr("Actor scale"));
    const auto addScaleField = [&](const QString& name, const QString& text, Floor::ScaleReference Floor::* member) {
        const auto setScale = [&editor, member](int percent) {
            editor.edit(tr("Resize a scale reference"),
                        [&](Room& room) { (room.floor.*member).scale = percent / 100.0; });
        };
        form.addInteger({name, text, tr("Place both with the Scale reference tool")},
                        qRound(100 * (floor.*member).scale), scaleFieldRange, setScale);
    };
    if (floor.scaleImage.size().isEmpty()) {
        addScaleField(u"scale.near"_s, tr("Near reference"), &Floor::nearScaleReference);
        addScaleField(u"scale.far"_s, tr("Far reference"), &Floor::farScaleReference);
    } else {
        form.addText(tr("It comes from an image, until a scale reference is moved."));
    }
    form.addChoice({u"scale.speed"_s, tr("Speed"), tr("Walking speed can be proportional to the actor's scale")},
                   {tr("Constant"), tr("Follows scale")}, int(floor.speedFollowsScale), [&](int follows) {
                       editor.edit(tr("Speed"), [&](Room& room) { room.floor.speedFollowsScale = follows != 0; });
                   });
    const auto fitScale = [](Room& room) {
        if (!fitScaleToHorizon(room))
            throw Error(tr("a scale reference is above the horizon"),
                        tr("Put both on the floor, with the Scale reference tool"));
    };
    if (editor.room().guides.vanishingPoint)
        form.addButton({u"scale.fit"_s, tr("Fit far reference to horizon"),
                        tr("Matches the actor scale to the background's perspective")},
                       [&editor, fitScale] { editor.edit(tr("Fit to the horizon"), fitScale); });
}

void buildOverlayForm(FormModel& form, const RoomEditor& editor, RoomPane& pane, LookPreview& preview) {
    using Options = RoomPane::OverlayOptions;
    const Options& options = pane.overlayOptions();
    const glm::ivec2 depthRange = editor.getDepthRange();
    form.setTitle(tr("Overlay"));
    form.addSwitch({u"overlay.look"_s, tr("Apply the look"),
                    tr("The palette, lines and other screen-space effects of the Look workspace")},
                   preview.enabled(), [&](bool on) { preview.setEnabled(on); });
    if (preview.enabled())
        return;
    form.addChoice({u"overlay.kind"_s, tr("Show depth as"), tr("In false colour, red is near and violet far")},
                   {tr("None"), tr("False colour"), tr("Greyscale mask")}, int(options.overlay),
                   [&](int overlay) { pane.setOverlayOption(&Options::overlay, RoomPane::Overlay(overlay)); });
    form.addInteger({u"overlay.opacity"_s, tr("Opacity")}, options.opacity, {0, 100, 0, 100, u"%"_s},
                    [&](int percent) { pane.setOverlayOption(&Options::opacity, percent); });
    form.addSwitch({u"overlay.slice"_s, tr("Depth slice"), tr("Shows only what is nearer than a depth")},
                   options.sliceDepth.has_value(), [&pane, middle = (depthRange.x + depthRange.y) / 2](bool on) {
                       pane.setOverlayOption(&Options::sliceDepth, on ? std::optional(middle) : std::nullopt);
                   });
    if (options.sliceDepth)
        form.addInteger({u"overlay.sliceDepth"_s, tr("Nearer than")}, *options.sliceDepth,
                        {depthRange.x, depthRange.y + 1, 0, editor.room().maxDepth() + 1},
                        [&](int depth) { pane.setOverlayOption(&Options::sliceDepth, std::optional(depth)); });
}

void buildRoomForm(FormModel& form, RoomEditor& editor) {
    const Room& room = editor.room();
    form.setTitle(tr("Room: %1 × %2").arg(room.size().width()).arg(room.size().height()));
    form.addChoice({u"room.bits"_s, tr("Depth mask"), tr("8 bits hold depths up to 255, and 16 up to 65,535")},
                   {tr("8 bits"), tr("16 bits")}, room.depthBits / 16, [&](bool is16Bit) {
                       editor.edit(tr("Depth mask bits"),
                                   [&](Room& edited) { setDepthBits(edited, is16Bit ? 16 : 8); });
                   });
}

} // namespace

QList<FormModel*> createRoomForms(RoomEditor& editor, RoomPane& pane, LookPreview& preview, QObject* parent) {
    const auto createForm = [&](const auto& build) {
        auto* form = new FormModel([build, &editor](FormModel& target) { build(target, editor); }, parent);
        QObject::connect(&editor, &RoomEditor::changed, form, &FormModel::refresh);
        return form;
    };
    FormModel* overlayForm = createForm(std::bind_back(buildOverlayForm, std::ref(pane), std::ref(preview)));
    QObject::connect(&pane, &RoomPane::overlayOptionsChanged, overlayForm, &FormModel::refresh);
    QObject::connect(&preview, &LookPreview::changed, overlayForm, &FormModel::refresh);
    return {createForm(&buildActorPartForm), createForm(&buildRegionForm), createForm(&buildActorForm), overlayForm,
            createForm(&buildScaleForm),     createForm(&buildRoomForm)};
}

QString formatRegionDepths(const Region& region, const RoomMaps& maps) {
    const std::optional<std::pair<int, int>> depths = findDepthRange(region, maps);
    if (!depths)
        return tr("painted");
    const auto [nearest, farthest] = *depths;
    return nearest == farthest ? QString::number(nearest) : u"%1 – %2"_s.arg(farthest).arg(nearest);
}

} // namespace cel
