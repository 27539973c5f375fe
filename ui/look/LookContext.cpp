#include "ui/look/LookContext.h"

namespace cel {

LookContext::LookContext(Services& services, PaintController& paintController)
    : m_services(services), m_paintController(paintController) {
    for (const EffectDescriptor& effect : getLookEffects()) {
        m_effectModels << new EffectModel(m_scope, effect, this);
        connect(m_effectModels.last(), &EffectModel::presetAboutToBeApplied, &m_viewportModel,
                &ViewportModel::startCameraTransition);
    }
    m_effectModels << new EffectModel(m_scope, getPartEffect(), this);
}

} // namespace cel
