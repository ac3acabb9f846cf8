from django.contrib.admin.apps import AdminConfig


class PrepAdminConfig(AdminConfig):
    default_site = "campaigns.prep.site.PrepSite"
